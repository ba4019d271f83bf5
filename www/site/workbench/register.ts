import { define } from "../../elements/base/define.js";
import { CourseWorkbench } from "./workbench.js";

define("course-workbench", CourseWorkbench);
