packages:
  - packages/*
  - apps/*
verifyDepsBeforeRun: install
# Their install scripts are not needed: core-js's prints a banner, and the rest ship prebuilt binaries.
allowBuilds:
  core-js: false
  esbuild: false
  lmdb: false
  msgpackr-extract: false
