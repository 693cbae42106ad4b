// Until a time zone is chosen, the browser's own is offered.

for (const list of document.querySelectorAll("[data-suggest-zone]")) {
  const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if ([...list.options].some((option) => option.value === own)) list.value = own;
}
