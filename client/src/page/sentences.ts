// Every refusal of every catalogue file, as a chunk of its own.

export { SENTENCES } from '@parlor/shared/refusals/all';
