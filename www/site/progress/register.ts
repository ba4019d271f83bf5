import { define } from "../../elements/base/define.js";
import { CourseBackup } from "./backup.js";
import { CourseProgress } from "./overview.js";
import { CoursePractice } from "./practice.js";
import { CourseTally } from "./tally.js";

define("course-practice", CoursePractice);
define("course-tally", CourseTally);
define("course-backup", CourseBackup);
define("course-progress", CourseProgress);
