/**
 * Runs in a page. Holds back what it sends to a server or a worker, and the answer to each command after its change,
 * so that a test which does not wait for them fails every time.
 */
export function addLag(lagMs: number) {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (data) {
    setTimeout(() => this.readyState === WebSocket.OPEN && send.call(this, data), lagMs);
  };

  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...args) {
    setTimeout(() => postMessage.apply(this, args), lagMs);
  };

  const listen = Object.getOwnPropertyDescriptor(WebSocket.prototype, 'onmessage').set;
  Object.defineProperty(WebSocket.prototype, 'onmessage', {
    set(listener) {
      let earlier = Promise.resolve();
      const wait = () => new Promise((resolve) => setTimeout(resolve, lagMs));
      const passOn = (message) => {
        const isAnswer = String(message.data).includes('"accepted"');
        earlier = earlier.then(() => isAnswer && wait()).then(() => listener(message));
      };
      listen.call(this, listener && passOn);
    },
  });
}
