/** What happens to terminals, for whoever is listening at the time. */
@NullMarked
package dev.baton.events;

import org.jspecify.annotations.NullMarked;
