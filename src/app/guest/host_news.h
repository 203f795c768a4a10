/* The news in a guest's menu: the operator's message, who is on, and the latest wins and deaths. */
#ifndef OWLBEAST_APP_GUEST_HOST_NEWS_H
#define OWLBEAST_APP_GUEST_HOST_NEWS_H

#include "app/guest/guest.h"
#include "ui/menu/news.h"

void host_news_read(const Guest *guest, News *news);

#endif
