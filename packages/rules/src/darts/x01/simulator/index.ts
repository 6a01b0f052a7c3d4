export { STRATEGIES, type Strategy } from '../strategy.ts';
export { type SimulatedBullOff, type SimulatedDart, Simulation, type SimulationResult } from './simulation.ts';
export { type SimulatedPlayer, type SimulationSpec, sigmaSchema, simulationSchema } from './spec.ts';
