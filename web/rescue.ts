// The script of rescue.html, which stands in for a page whose offline copy is damaged.

import { wireExport } from "./shell/export";
import { showFailure } from "./shell/failure";

wireExport();
showFailure();
