/** The entry point of course.js: the elements, and the site's own. The engine is a script apart. */
import "../elements/index.js";
import "./homework/register.js";
import "./progress/register.js";
import "./workbench/register.js";
