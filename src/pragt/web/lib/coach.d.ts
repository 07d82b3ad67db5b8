// What the coach sends. docs/coach.md explains each field.

import type { Table } from "./wire.js";

export type Verdict = "good" | "inaccuracy" | "mistake" | "blunder";

export interface ReviewedMove {
  ply: number;
  seat: number;
  move: string;
  best: string;
  chance_before: number;
  loss: number;
  verdict: Verdict;
  chances: number[];
  luck: number[];
  reasons: string[];
  best_text: string;
  best_reasons: string[];
}

export interface TurningPoint {
  ply: number;
  cause: "move" | "luck";
  seat: number;
  swing: number;
  text: string;
}

export interface Review {
  revision: number;
  total: number;
  complete: boolean;
  moves: ReviewedMove[];
  chances: number[] | null;
  players: { name: string; verdicts: Record<Verdict, number>; loss: number; luck: number }[];
  turning_points: TurningPoint[];
}

export interface Hint {
  move: string;
  chance: number;
  text: string;
  reasons: string[];
}

export interface Puzzle {
  id: string;
  rules: string;
  aim: "win" | "stop";
  turns: number;
  grade: number;
}

export interface Attempt extends Puzzle {
  state: "on" | "solved" | "failed";
  message: string;
  tables: Table[];
  refusal: string | null;
  solutions: { move: string; text: string }[];
}
