import { bar } from '../state';

export const askRule = (name = ''): void => void bar.run({ line: `?${name}` });
