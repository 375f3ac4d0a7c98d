export { createClient } from './client.ts'
export { type FromClientNode, fromClientNode, type ToClientNode, toClientNode } from './client-node/convert.ts'
export { isConditionTrue, withCondition } from './conditions.ts'
export {
  type Connection,
  type ConnectionOptions,
  createConnection,
  type RawRequest,
  type RequestOptions,
} from './connection/connection.ts'
export { type FetchTransportOptions, fetchTransport } from './connection/fetch-transport.ts'
export type { Transport, TransportRequest, TransportResponse } from './connection/transport.ts'
export { ApiError, ConnectionError, type FieldConflict, type Status, type StatusCause, TimeoutError } from './errors.ts'
export { jsonPointer } from './json-pointer.ts'
export { type MetadataKind, type MetadataOnly, metadataOf } from './metadata-only.ts'
export { isOwnedBy, type Owner, type OwnerOptions, ownerReference, withOwner } from './owners.ts'
export { evict, followLog, type LogOptions, readLog } from './pods.ts'
export type { Change, Client, ConditionClient, ObjectClient, ScaleClient, StatusClient } from './types/client.ts'
export type { List, NameOrObject, Scale, Stored, Table, TableColumn } from './types/objects.ts'
export type {
  ApplyOptions,
  CallOptions,
  ClientOptions,
  DeleteCollectionOptions,
  DeleteOptions,
  InformerHandlers,
  InformerOptions,
  ListOptions,
  MutateOptions,
  SaveOptions,
  ScaleOptions,
  UpdateOptions,
  WaitOptions,
  WatchOptions,
  WriteOptions,
} from './types/options.ts'
export type {
  ApplyConfiguration,
  JsonPatchOperation,
  MergePatch,
  Patch,
  StatusApplyConfiguration,
  StatusPatch,
  StrategicPatch,
  StrategicStatusPatch,
} from './types/patches.ts'
export type { Indexer, Informer, WatchEvent } from './types/watching.ts'
