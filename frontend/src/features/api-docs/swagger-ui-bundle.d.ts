// The package's main entry, which alone has types, also loads a module that needs Node.
declare module 'swagger-ui-dist/swagger-ui-bundle' {
  export { SwaggerUIBundle as default } from 'swagger-ui-dist';
}
