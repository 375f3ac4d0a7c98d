export { type ConnectOptions, connect } from './connect.ts'
export type { TlsOptions } from './credentials.ts'
export type { KubeConfigLike } from './kubeconfig/client-node.ts'
export { type NodeTransportOptions, nodeTransport } from './node-transport.ts'
