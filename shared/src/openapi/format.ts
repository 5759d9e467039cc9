// As much of OpenAPI 3.1 as our document uses. The website imports these types alone.
import type * as z from 'zod';

export type Schema = z.core.JSONSchema.JSONSchema;

export interface Parameter {
  name: string;
  in: 'path' | 'query' | 'header';
  required: boolean;
  description?: string;
  schema: Schema;
}

/** By media type. */
export type Content = Record<string, { schema: Schema; example?: unknown }>;

export interface Answer {
  description: string;
  headers?: Record<string, { description: string; schema: Schema }>;
  content?: Content;
}

export interface Operation {
  operationId: string;
  tags: string[];
  summary: string;
  description?: string;
  /** The ways to call it: an empty one stands for no token. */
  security: { token?: [] }[];
  parameters: Parameter[];
  requestBody?: { description?: string; required: boolean; content: Content };
  /** By status. */
  responses: Record<string, Answer | { $ref: string }>;
  'x-websocket'?: { send: Schema; receive: Schema };
}

export interface ApiDocument {
  openapi: string;
  info: {
    title: string;
    version: string;
    description: string;
    license: { name: string; identifier: string };
  };
  servers?: { url: string }[];
  tags: { name: string; description: string }[];
  /** By path, and then by method in lower case. */
  paths: Record<string, Record<string, Operation>>;
  components: {
    schemas: Record<string, Schema>;
    responses: Record<string, Answer>;
    securitySchemes: Record<string, { type: string; scheme: string; description: string }>;
  };
}
