import { IncomingMessage, ServerResponse } from 'node:http';
import type { Express } from 'express';

export interface ExchangeClasses {
  IncomingMessage: typeof IncomingMessage;
  ServerResponse: typeof ServerResponse<IncomingMessage>;
}

/** The classes of one server's requests and responses. */
export const exchangeClasses = (): ExchangeClasses => ({
  /**
   * Node takes every request with an Upgrade header away from the app. Some HTTP clients offer
   * HTTP/2 that way on each call, and expect a plain answer, so only a WebSocket counts as one here.
   */
  IncomingMessage: class extends IncomingMessage {
    declare private offersUpgrade: boolean;

    get upgrade(): boolean {
      return this.offersUpgrade && this.headers.upgrade?.toLowerCase() === 'websocket';
    }

    set upgrade(offered: boolean) {
      this.offersUpgrade = offered;
    }
  },
  ServerResponse: class extends ServerResponse {},
});

/**
 * Express gives each request and response its own prototypes, which makes V8 derive new shapes for
 * every one. Those of these classes then have them from the start, and nothing changes.
 * Without this, a move by REST takes a tenth to a third more CPU in bench:frameworks.
 */
export function fitTo(app: Express, classes: ExchangeClasses): void {
  const { IncomingMessage: Request, ServerResponse: Response } = classes;
  app.request = Object.setPrototypeOf(Request.prototype, app.request) as Express['request'];
  app.response = Object.setPrototypeOf(Response.prototype, app.response) as Express['response'];
}
