/** The values of the fields `format` and `version`. */
export const FORMAT_NAME = 'mazewright';
export const FORMAT_VERSION = 1;
