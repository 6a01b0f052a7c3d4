/** Installs the programs that the tests need. */
import { installPrograms } from './install-programs.ts';

installPrograms();
