// For generated code: one predicate per string format that the server enforces, named as the format without dashes. A
// kind imports only those that it uses, so a bundle contains no others.
export * from './codes.ts'
export { email } from './email.ts'
export * from './network.ts'
export { date, datetime, duration } from './time.ts'
