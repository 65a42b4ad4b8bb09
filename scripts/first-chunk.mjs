// All that extracting a web page needs, for the command and for the library.
import '../cli/commands/extract.js';
