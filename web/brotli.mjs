// Usage: node brotli.mjs FILE QUALITY. Writes the compressed file to standard output.
import { readFileSync } from "node:fs";
import { brotliCompressSync, constants } from "node:zlib";

const [file, quality] = process.argv.slice(2);
const params = { [constants.BROTLI_PARAM_QUALITY]: Number(quality), [constants.BROTLI_PARAM_LGWIN]: 24 };
process.stdout.write(brotliCompressSync(readFileSync(file), { params }));
