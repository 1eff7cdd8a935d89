// For `spec doctor`. mocha loads its reporter after its config and `--require` modules, and before any test file.
process.exit(0);
