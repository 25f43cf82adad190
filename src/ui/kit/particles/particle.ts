import { PARTICLE_KINDS, POSES, SPRITE_PX, spriteSheet, type ParticleKind } from './sprites.ts';

/** Lengths are in the stage's ems, and times in seconds. */
export const TRAITS = {
  coin: { size: 2, gravity: 60, life: 1, speed: 24, poseRate: 26, growth: 0 },
  spark: { size: 1.7, gravity: 4, life: 0.65, speed: 12, poseRate: 10, growth: -0.8 },
  confetti: { size: 1.1, gravity: 22, life: 1.5, speed: 22, poseRate: 5, growth: 0 },
  dust: { size: 2.6, gravity: -2, life: 0.8, speed: 4.5, poseRate: 0, growth: 1.1 },
  ember: { size: 2.6, gravity: 10, life: 0.7, speed: 24, poseRate: 0, growth: -0.7 },
} satisfies Record<ParticleKind, unknown>;

type Reach = readonly [left: number, top: number, right: number, bottom: number];
export const NOWHERE: Reach = [Infinity, Infinity, -Infinity, -Infinity];

/** Thrown once, so its place is a function of its age and a late frame costs no accuracy. */
export interface Particle {
  kind: ParticleKind;
  x: number;
  y: number;
  vx: number;
  vy: number;
  gravity: number;
  size: number;
  pose: number;
  bornAt: number;
  life: number;
}

/** A box grown to hold the whole of a particle's flight. */
export function widened([left, top, right, bottom]: Reach, particle: Particle): Reach {
  const { x, y, vx, vy, gravity, life } = particle;
  const margin = (particle.size * (1 + Math.max(0, TRAITS[particle.kind].growth))) / 2;
  const apex = Math.min(life, Math.max(0, -vy / gravity));
  const xs = [x, x + vx * life];
  const ys = [0, apex, life].map((age) => y + (vy + (gravity * age) / 2) * age);
  return [
    Math.min(left, Math.min(...xs) - margin),
    Math.min(top, Math.min(...ys) - margin),
    Math.max(right, Math.max(...xs) + margin),
    Math.max(bottom, Math.max(...ys) + margin),
  ];
}

export function drawParticle(pen: CanvasRenderingContext2D, particle: Particle, age: number): void {
  const { kind, life } = particle;
  const { growth, poseRate } = TRAITS[kind];
  const size = particle.size * (1 + (growth * age) / life);
  const x = particle.x + particle.vx * age - size / 2;
  const y = particle.y + (particle.vy + (particle.gravity * age) / 2) * age - size / 2;
  const left = (Math.floor(particle.pose + age * poseRate) % POSES) * SPRITE_PX;
  const top = PARTICLE_KINDS.indexOf(kind) * SPRITE_PX;
  pen.globalAlpha = Math.min(1, (1 - age / life) * (growth ? 1.6 : 10));
  pen.drawImage(spriteSheet(), left, top, SPRITE_PX, SPRITE_PX, x, y, size, size);
}
