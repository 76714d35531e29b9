/** What the application and its backends agree on: the {@link dev.baton.contract.Backend} port, values and errors. */
@NullMarked
package dev.baton.contract;

import org.jspecify.annotations.NullMarked;
