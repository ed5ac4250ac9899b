'use strict';
// require('http'): an HTTP/1.1 server and client.

const { Agent, GLOBAL_OPTIONS } = require('internal/http/agent');
const headers = require('internal/http/headers');
const { IncomingMessage } = require('internal/http/incoming');
const { METHODS, STATUS_CODES } = require('internal/http/names');
const { OutgoingMessage } = require('internal/http/outgoing');
const { ClientRequest, clientFunctions } = require('internal/http/request');
const { ServerResponse } = require('internal/http/response');
const { Server } = require('internal/http/server');

Object.assign(exports, clientFunctions(exports), {
  Agent,
  ClientRequest,
  IncomingMessage,
  METHODS,
  OutgoingMessage,
  STATUS_CODES,
  Server,
  ServerResponse,
  createServer: (options, listener) => new Server(options, listener),
  globalAgent: new Agent(GLOBAL_OPTIONS),
  maxHeaderSize: binding('http').HEAD_LIMIT,
  validateHeaderName: headers.validateHeaderName,
  validateHeaderValue: headers.validateHeaderValue,
});
