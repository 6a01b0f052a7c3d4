/** `<dialog>` for Safari before 15.4, where it is an unknown element until it is first shown. */
import polyfill from 'dialog-polyfill';
import './dialogs.css';

Object.assign(HTMLElement.prototype, {
  showModal(this: HTMLDialogElement): void {
    polyfill.forceRegisterDialog(this);
    this.setAttribute('aria-modal', 'true');
    // The polyfill passes on a click outside, but not the press that would close a browser's own dialog.
    this.addEventListener('mousedown', ({ target }) => target === this && this.open && this.close());
    this.showModal();
  },
});
