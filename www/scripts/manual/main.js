// The lines for embedding name this copy of the site, wherever it is hosted.

const site = document.querySelector("[data-site]");
if (site && location.protocol !== "file:") site.textContent = new URL(".", location.href).href;
