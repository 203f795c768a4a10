/* The program's version. The build reads it from here too. */
#ifndef OWLBEAST_BASE_VERSION_H
#define OWLBEAST_BASE_VERSION_H

#define OWLBEAST_VERSION "0.1.0"

#endif
