export { hooksOf, type OperatorHook } from './hooks.ts'
export { type InstallationServer, type InstalledOperator, type InstallOptions, installOperator } from './install.ts'
export { checkRoundTrip } from './round-trip.ts'
export { type RunningOperator, type StartOptions, startOperator } from './start.ts'
