export * from '@crdkit/schema'
