/* Orders count in mailbox order, but a delayed mail may come after a later one. */
#pragma once

#include "pbem/intake/visit/visit.h"

/* Warns in the receipt of each order that `after` has lost, and that came in a mail with a later
 * date than this one's. Call it before the new orders are kept. */
void overtaken_warn(Visit *visit, const Sheet *after);
