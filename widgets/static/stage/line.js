// Messages go to Python one at a time, each after the answer to the last.
const STALL_MS = 2500;
const MOST_WAITING = 20;

export class Line {
  constructor(model, root) {
    Object.assign(this, { model, root, waiting: [], sent: null, count: 0, alarm: null });
    this.name = Math.random().toString(36).slice(2);
  }

  get idle() {
    return !this.sent && !this.waiting.length;
  }

  // Whether the user has changed a field since the message that is being answered.
  get typing() {
    return this.waiting.some((message) => message.live);
  }

  send(message) {
    const last = this.waiting.at(-1);
    if (message.live && last?.live === message.live) this.waiting.pop();
    if (this.waiting.length < MOST_WAITING) this.waiting.push(message);
    this.next();
  }

  next() {
    if (!this.sent && this.waiting.length) {
      this.sent = { ...this.waiting.shift(), from: this.name, id: ++this.count };
      this.alarm = setTimeout(() => this.root.dispatchEvent(new CustomEvent("tp-stall", { bubbles: true })), STALL_MS);
      this.model.send(this.sent);
    }
    const unanswered = [this.sent, ...this.waiting].filter(Boolean);
    this.root.toggleAttribute("data-busy", unanswered.some((message) => message.act !== "tick"));
  }

  // The message of ours that this frame answers, if any.
  answeredBy(frame) {
    const { sent } = this;
    if (!sent || frame.to !== this.name || frame.ack !== sent.id) return null;
    this.close();
    return sent;
  }

  // Start again with a new kernel, and repeat what the old one never answered.
  restart(opening) {
    const lost = [this.sent, ...this.waiting].filter((message) => message && message.type !== "open");
    this.close();
    this.waiting = [opening, ...lost];
    this.next();
  }

  close() {
    clearTimeout(this.alarm);
    this.sent = null;
  }
}
