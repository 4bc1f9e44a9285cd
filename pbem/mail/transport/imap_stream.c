#include "pbem/mail/transport/imap_stream.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>

#include "pbem/mail/transport/failure.h"

enum { BUFFER_SIZE = 64 * 1024 };

/* Notes how a transfer went, waiting if it would have blocked. True if it should be tried again. */
static bool should_retry(ImapStream *stream, CURLcode code, short event)
{
    if (code != CURLE_AGAIN) {
        stream->failure = code;
        return false;
    }
    struct pollfd socket = {.fd = connection_socket(stream->connection), .events = event};
    int ready = poll(&socket, 1, stream->connection->account->timeout * 1000);
    if (ready > 0 || (ready < 0 && errno == EINTR))
        return true;
    stream->failure = CURLE_OPERATION_TIMEDOUT;
    return false;
}

static ssize_t read_some(mailstream_low *low, void *buffer, size_t room)
{
    ImapStream *stream = low->data;
    size_t got = stream->greeting.size < room ? stream->greeting.size : room;
    if (got > 0) {
        memcpy(buffer, stream->greeting.data, got);
        stream->greeting = (Bytes){stream->greeting.data + got, stream->greeting.size - got};
        return (ssize_t)got;
    }
    bool trying = stream->failure == CURLE_OK;
    while (trying) {
        CURLcode code = curl_easy_recv(stream->connection->curl, buffer, room, &got);
        /* libetpan would take the end of the stream for the end of a line. */
        trying = should_retry(stream, code == CURLE_OK && !got ? CURLE_RECV_ERROR : code, POLLIN);
    }
    return stream->failure == CURLE_OK ? (ssize_t)got : -1;
}

static ssize_t write_some(mailstream_low *low, const void *data, size_t size)
{
    ImapStream *stream = low->data;
    size_t sent = 0;
    bool trying = stream->failure == CURLE_OK;
    while (trying) {
        CURLcode code = curl_easy_send(stream->connection->curl, data, size, &sent);
        trying = should_retry(stream, code, POLLOUT);
    }
    return stream->failure == CURLE_OK ? (ssize_t)sent : -1;
}

/* The socket is libcurl's to close. */
static int leave_open(mailstream_low *low)
{
    (void)low;
    return 0;
}

static int get_socket(mailstream_low *low)
{
    const ImapStream *stream = low->data;
    return connection_socket(stream->connection);
}

static void free_low(mailstream_low *low)
{
    free(low);
}

static mailstream_low_driver driver = {
    .mailstream_read = read_some,
    .mailstream_write = write_some,
    .mailstream_close = leave_open,
    .mailstream_get_fd = get_socket,
    .mailstream_free = free_low,
};

static void log_out(void *session)
{
    mailimap_free(session);
}

static bool log_in(Connection *connection, Error *error)
{
    if (!connection_prepare(connection, error))
        return false;
    curl_easy_setopt(connection->curl, CURLOPT_CONNECT_ONLY, 1L);
    CURLcode code = curl_easy_perform(connection->curl);
    if (code != CURLE_OK)
        return failure_explain(connection, code, error);
    connection->reply[0] = '\0';
    return true;
}

static bool start_session(Arena *arena, ImapStream *stream, Error *error)
{
    stream->greeting = string_bytes("* PREAUTH logged in by libcurl\r\n");
    stream->session = mailimap_new(0, NULL);
    if (stream->session) {
        arena_defer(arena, log_out, stream->session);
        mailstream_low *low = mailstream_low_new(stream, &driver);
        mailstream *buffered = low ? mailstream_new(low, BUFFER_SIZE) : NULL;
        if (buffered &&
            mailimap_connect(stream->session, buffered) == MAILIMAP_NO_ERROR_AUTHENTICATED)
            return true;
    }
    return failure_explain(stream->connection, CURLE_OUT_OF_MEMORY, error);
}

ImapStream *imap_stream_open(Arena *arena, const Account *account, Error *error)
{
    ImapStream *stream = NEW(arena, ImapStream);
    stream->connection = connection_new(arena, account, error);
    bool open = stream->connection && log_in(stream->connection, error) &&
                start_session(arena, stream, error);
    return open ? stream : NULL;
}
