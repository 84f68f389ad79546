/** The hash that names this release. */
declare const RELEASE: string;
/** The integrity hash of every file but the page, by its path. */
declare const FILES: Record<string, string>;
/** The modules that each app imports, as paths in the release's folder. */
declare const IMPORTS: Record<string, string[] | undefined>;
