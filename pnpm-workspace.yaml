packages:
  - packages/*
allowBuilds:
  core-js: false
  esbuild: false
  protobufjs: false
