/** Lines with fields between braces, which the writers fill in and the readers match. */
package hanoi.formats.template;
