// Large libraries, loaded lazily. The build bundles each library into a separate file (docs/architecture.md).
exports.loadServerLibrary = () => require('vscode-languageserver/node');
exports.loadDocumentLibrary = () => require('vscode-languageserver-textdocument');
