// scripts/post-build puts these above static/load.js.
declare const APP: string;
declare const IMPORTS: Record<"bingo-hall" | "guest" | "live-guest", string[]>;
