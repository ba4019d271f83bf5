import { define } from "../../elements/base/define.js";
import { CourseHomework } from "./assignment.js";
import { CourseSetter } from "./setter.js";
import { CourseWorksheet } from "./worksheet.js";

define("course-worksheet", CourseWorksheet);
define("course-setter", CourseSetter);
define("course-homework", CourseHomework);
