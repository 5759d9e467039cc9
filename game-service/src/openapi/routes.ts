import { Router } from 'express';

/** The document is loaded and built when it is first asked for, as most servers never are. */
export function openApiRoutes(): Router {
  let text: string | undefined;

  return Router().get('/openapi.json', async (_request, response) => {
    const { describeApi } = await import('@reverse-hangman/shared/openapi/document');
    text ??= JSON.stringify(describeApi());
    response
      .set({ 'Access-Control-Allow-Origin': '*', 'Cross-Origin-Resource-Policy': 'cross-origin' })
      .type('json')
      .send(text);
  });
}
