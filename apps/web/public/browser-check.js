// Explains a page that would otherwise stay blank. It is ES5 and no module, so that any browser can run it.
// biome-ignore-all lint/complexity/useArrowFunction: old browsers must parse this
(function () {
  var root = document.getElementById('root');

  function explain(id) {
    // The app starts only where it finds its root.
    root.parentNode.removeChild(root);
    document.getElementById(id).removeAttribute('hidden');
  }

  // An error's cause came with Chromium 93 and Safari 15, so it dates a browser without reading its name.
  if (!new Error('', { cause: true }).cause) {
    explain('too-old');
    return;
  }
  window.addEventListener('load', function () {
    if (!root.hasAttribute('data-started')) explain('not-loaded');
  });
})();
