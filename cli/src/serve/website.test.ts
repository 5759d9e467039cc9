import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import express from 'express';
import supertest from 'supertest';
import { website } from './website';

const folder = mkdtempSync(join(tmpdir(), 'reverse-hangman-'));
afterAll(() => rmSync(folder, { recursive: true }));
mkdirSync(join(folder, 'pages'));
writeFileSync(join(folder, 'manifest.json'), '{}');
writeFileSync(join(folder, 'pages/routes.json'), JSON.stringify([{ path: '.*', file: 'c.html' }]));
writeFileSync(
  join(folder, 'c.html'),
  '[<!--# block name="plain" -->plain<!--# endblock --><!--# include virtual="/x" stub="plain" -->]',
);

test.each([
  ['answers', async (code) => `tags of ${code}`, '[tags of ABC]'],
  ['fails', () => Promise.reject(new Error('Redis is down.')), '[plain]'],
  ['hangs', () => new Promise(() => undefined), '[plain]'],
])("a challenge's page is sent when game-service %s", (_, previewOf, page) =>
  supertest(express().use(website(folder, { basePath: '/', name: 'Club' }, previewOf)))
    .get('/c/ABC')
    .expect(200, page),
);
