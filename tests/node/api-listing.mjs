/**
 * All that a compiled program relies on in the public headers, one fact a line: each function's
 * type, each constant's value, each struct's size and each field's place.
 */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { output, ROOT } from './support.mjs';

export const INCLUDE = join(ROOT, 'include');
export const HEADERS = readdirSync(join(INCLUDE, 'demine')).sort();

/** The other macros are limits, which may rise, and versions. */
const FIXED_MACRO = /^#define (DEMINE_(?:\w+_SIZE|NO_\w+|MAX_NEIGHBOURS|POINTER_UNITS)) /gm;

const source = HEADERS.map((name) => readFileSync(join(INCLUDE, 'demine', name), 'utf8'))
  .join('')
  .replace(/\/\*.*?\*\//gs, '');
const matches = (pattern, text = source) => [...text.matchAll(pattern)];

/** Without the names of their parameters. */
export const functions = matches(/^DEMINE_API ([^;]*);/gm).map(([, declaration]) =>
  declaration.replace(/\s+/g, ' ').replace(/(?:\b |(?<=\*))\w+(?=[,)[])/g, ''),
);

export const structs = matches(/typedef struct (\w+) \{(.*?)\}/gs).map(([, name, body]) => ({
  name,
  fields: matches(/(\w+)(?:\[.*\])?;/g, body).map(([, field]) => field),
}));

const constants = [
  ...matches(/typedef enum.*?\}/gs).flatMap(([body]) => body.match(/DEMINE_\w+/g)),
  ...matches(FIXED_MACRO).map(([, name]) => name),
];

const printing = (format, ...values) =>
  `printf("${format}\\n", ${values.map((value) => `(size_t)${value}`).join(', ')});`;

const printStruct = ({ name, fields }) => [
  printing(`${name}: size %zu, alignment %zu`, `sizeof(${name})`, `_Alignof(${name})`),
  ...fields
    .filter((field) => field !== 'reserved')
    .map((field) =>
      printing(
        `${name}.${field}: offset %zu, size %zu`,
        `offsetof(${name}, ${field})`,
        `sizeof(((${name} *)0)->${field})`,
      ),
    ),
];

/** Asks the compiler, in the empty folder `cwd`. */
export function listApi(cwd) {
  const program = [
    '#include <demine/demine.h>',
    '#include <stdio.h>',
    'int main(void) {',
    ...constants.map((name) => printing(`${name} = %zu`, name)),
    ...structs.flatMap(printStruct),
    '}',
  ];
  writeFileSync(join(cwd, 'list.c'), program.join('\n'));
  output('cc', ['-std=c11', '-I', INCLUDE, 'list.c'], { cwd });
  return [...functions, ...output('./a.out', [], { cwd }).trimEnd().split('\n')];
}
