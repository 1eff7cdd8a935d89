// Records which servers a test reaches, and tells a server's recorder when a request arrives.
const { subscribe } = require('node:diagnostics_channel');
const { Socket } = require('node:net');
const { observe } = require('./intercept.cjs');

/** nock and msw emit "connect" on a socket that has no peer, and replace the methods of its handle. */
function isMockSocket({ _handle: handle }) {
  const transport = handle?._parent ?? handle;
  if (!transport) return true;
  // A pipe has no such method. The result is an error number.
  return Boolean(Object.getPrototypeOf(transport).getpeername?.call(transport, {}));
}

exports.watchNetwork = (recorder) => {
  const receiveRequest = () => recorder.guard(() => recorder.receiveRequest());
  for (const channel of ['net.server.socket', 'http.server.request.start', 'http2.server.stream.start'])
    subscribe(channel, receiveRequest);
  observe(Socket.prototype, 'push', (_args, socket) => {
    if (socket.server || socket.fd === 0) receiveRequest();
  });
  observe(process, 'emit', ([eventName]) => {
    if (eventName === 'message') receiveRequest();
  });

  subscribe('tracing:net.server.listen:asyncEnd', ({ server }) =>
    recorder.guard(() => {
      const address = server.address();
      // A tool that does not record, such as tsx, listens on a socket file for its own children.
      if (recorder.isStarted || typeof address === 'string')
        recorder.write({ type: 'listen', address: String(address?.port ?? address) });
    }),
  );

  // A refused connection reaches no server, and a pooled one serves later tests too.
  const addressesBySocket = new WeakMap();
  observe(Socket.prototype, 'connect', ([first, second], socket) => {
    const options = Array.isArray(first) ? first[0] : first;
    const isPath = typeof options === 'string' && Number.isNaN(Number(options));
    const { path, port, host } = typeof options === 'object' ? options : { port: options, host: second };
    addressesBySocket.set(
      socket,
      isPath ? options : path || `${(typeof host === 'string' && host) || 'localhost'}:${port}`,
    );
  });
  const recordConnection = (socket) => {
    const address = addressesBySocket.get(socket);
    if (address && !recorder.connections.has(address) && !isMockSocket(socket)) recorder.connections.add(address);
  };
  observe(Socket.prototype, 'emit', ([eventName], socket) => {
    if (eventName === 'connect') recordConnection(socket);
  });
  observe(Socket.prototype, 'write', (_args, socket) => {
    if (!socket.connecting) recordConnection(socket);
  });
};
