/** The `dvh` unit, as the variable that the build has put in its place. `vh` would run under a phone's toolbar. */
function measure(): void {
  document.documentElement.style.setProperty('--dvh', `${innerHeight / 100}px`);
}

measure();
addEventListener('resize', measure);

export {};
