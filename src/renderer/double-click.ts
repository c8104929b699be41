const CONTROLS = 'button, summary, label, [type=checkbox], [role=option], [role=row]';

let firstClicked: Element | null = null;

/**
 * A double click acts once. Its second half lands on whatever the first put under the pointer, such as the next roll's
 * dice, so it is dropped everywhere. Only a `data-repeats` button, such as Next, counts quick clicks on itself.
 */
export function dropSecondClick(event: MouseEvent): void {
  const control = (event.target as Element).closest(CONTROLS);
  if (event.detail < 2) firstClicked = control;
  else if (control && !(control === firstClicked && control.hasAttribute('data-repeats'))) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}
