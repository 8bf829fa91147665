// The script of rescue.html, which stands in for a page whose offline copy is damaged.

import { wireExport } from "./shell/export";
import { showFailure } from "./shell/failure";
import { speakFirst } from "./shell/language-choice";

wireExport();
showFailure();
// Without its words, it stays in the site's own language.
speakFirst(() => {}).catch(() => {});
