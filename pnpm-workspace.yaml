packages:
  - packages/*
  - apps/*
verifyDepsBeforeRun: install
# These ship prebuilt binaries, so their install scripts are not needed.
allowBuilds:
  esbuild: false
  lmdb: false
  msgpackr-extract: false
