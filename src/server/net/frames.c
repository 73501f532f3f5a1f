#include "server/net/frames.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_REASON_BYTES = 123, MASKED_HEADER_BYTES = 6, MAX_SHORT_LENGTH = 125 };

struct frame_reader {
    wslay_event_context_ptr wslay;
    /* wslay does not say whether it holds part of a message, so these keep track. */
    uint64_t bytes_held; /* given to it, and not of a frame that has ended */
    uint64_t frame_bytes;
    bool expects_fragment;

    /* For the length of one frames_read(). */
    frame_codec *codec;
    frame_inbox *inbox;
    dm_sink *out;
    const uint8_t *input;
    size_t input_size;
    bool completed_one;
};

static ssize_t append(const uint8_t *bytes, size_t size, int flags, void *context)
{
    (void)flags;
    dm_sink_bytes(((frame_codec *)context)->written, bytes, size);
    return (ssize_t)size;
}

bool frames_init(frame_codec *codec, uint32_t max_message_bytes)
{
    *codec = (frame_codec){.max_message_bytes = max_message_bytes};
    const struct wslay_frame_callbacks callbacks = {.send_callback = append};
    return wslay_frame_context_init(&codec->writer, &callbacks, codec) == 0;
}

void frames_write(frame_codec *codec, dm_sink *out, uint8_t opcode, const void *data, size_t size)
{
    struct wslay_frame_iocb frame = {
        .fin = 1, .opcode = opcode, .payload_length = size, .data = data, .data_length = size};
    codec->written = out;
    wslay_frame_send(codec->writer, &frame);
}

void frames_write_close(frame_codec *codec, dm_sink *out, uint16_t code, const char *reason)
{
    uint8_t payload[2 + MAX_REASON_BYTES] = {(uint8_t)(code >> 8), (uint8_t)code};
    size_t length = strnlen(reason, MAX_REASON_BYTES);
    /* A long reason is cut between two characters. */
    while (length > 0 && ((uint8_t)reason[length] & 0xC0) == 0x80) length--;
    memcpy(payload + 2, reason, length);
    frames_write(codec, out, WSLAY_CONNECTION_CLOSE, payload, 2 + length);
}

static ssize_t give_input(wslay_event_context_ptr wslay, uint8_t *room, size_t size, int flags,
                          void *context)
{
    (void)flags;
    frame_reader *reader = context;
    if (reader->input_size == 0) {
        wslay_event_set_error(wslay, WSLAY_ERR_WOULDBLOCK);
        return -1;
    }
    if (size > reader->input_size) size = reader->input_size;
    memcpy(room, reader->input, size);
    reader->input += size;
    reader->input_size -= size;
    reader->bytes_held += size;
    return (ssize_t)size;
}

/* wslay's own pong or close would overtake what is waiting in the socket's queue. */
static ssize_t discard_output(wslay_event_context_ptr wslay, const uint8_t *bytes, size_t size,
                              int flags, void *context)
{
    (void)wslay, (void)bytes, (void)flags, (void)context;
    return (ssize_t)size;
}

/* wslay accepts only the shortest way to write a length, so the length gives the header's size. */
static void on_frame_start(wslay_event_context_ptr wslay,
                           const struct wslay_event_on_frame_recv_start_arg *frame, void *context)
{
    (void)wslay;
    frame_reader *reader = context;
    const uint64_t length = frame->payload_length;
    reader->frame_bytes = MASKED_HEADER_BYTES + length;
    if (length > MAX_SHORT_LENGTH) reader->frame_bytes += length > UINT16_MAX ? 8 : 2;
    if (!wslay_is_ctrl_frame(frame->opcode)) reader->expects_fragment = !frame->fin;
}

static void on_frame_end(wslay_event_context_ptr wslay, void *context)
{
    (void)wslay;
    frame_reader *reader = context;
    reader->bytes_held -= reader->frame_bytes;
}

static void keep_text(frame_inbox *inbox, const uint8_t *text, size_t size)
{
    uint8_t *room = dm_sink_extend(&inbox->messages, sizeof size + size + 1);
    if (!room) {
        inbox->close_code = WSLAY_CODE_INTERNAL_SERVER_ERROR;
        return;
    }
    memcpy(room, &size, sizeof size);
    if (size > 0) memcpy(room + sizeof size, text, size);
    room[sizeof size + size] = '\0';
}

static void on_message(wslay_event_context_ptr wslay,
                       const struct wslay_event_on_msg_recv_arg *message, void *context)
{
    frame_reader *reader = context;
    reader->completed_one = true;
    if (message->opcode == WSLAY_TEXT_FRAME) {
        keep_text(reader->inbox, message->msg, message->msg_length);
    } else if (message->opcode == WSLAY_PING) {
        frames_write(reader->codec, reader->out, WSLAY_PONG, message->msg, message->msg_length);
    } else if (message->opcode == WSLAY_BINARY_FRAME) {
        reader->inbox->close_code = WSLAY_CODE_UNSUPPORTED_DATA;
    }
    if (reader->inbox->close_code) wslay_event_shutdown_read(wslay);
}

static void free_reader(frame_reader *reader)
{
    if (reader) wslay_event_context_free(reader->wslay);
    free(reader);
}

static frame_reader *new_reader(const frame_codec *codec)
{
    static const struct wslay_event_callbacks callbacks = {
        .recv_callback = give_input,
        .send_callback = discard_output,
        .on_frame_recv_start_callback = on_frame_start,
        .on_frame_recv_end_callback = on_frame_end,
        .on_msg_recv_callback = on_message,
    };
    frame_reader *reader = calloc(1, sizeof *reader);
    if (!reader || wslay_event_context_server_init(&reader->wslay, &callbacks, reader) != 0) {
        free(reader);
        return NULL;
    }
    wslay_event_config_set_max_recv_msg_length(reader->wslay, codec->max_message_bytes);
    return reader;
}

static frame_reader *borrow_reader(frame_codec *codec, frame_inbox *inbox)
{
    frame_reader **lender = inbox->partial ? &inbox->partial : &codec->spare;
    frame_reader *reader = *lender ? *lender : new_reader(codec);
    *lender = NULL;
    return reader;
}

static void return_reader(frame_codec *codec, frame_inbox *inbox, frame_reader *reader)
{
    const bool is_between_messages = reader->bytes_held == 0 && !reader->expects_fragment;
    if (inbox->close_code || (is_between_messages && codec->spare)) {
        free_reader(reader);
    } else {
        *(is_between_messages ? &codec->spare : &inbox->partial) = reader;
    }
}

/* Returns 0, or the code with which wslay would close. */
static uint16_t read_all(frame_reader *reader)
{
    while (reader->input_size > 0 && wslay_event_want_read(reader->wslay)) {
        if (wslay_event_recv(reader->wslay) != 0) return WSLAY_CODE_INTERNAL_SERVER_ERROR;
    }
    wslay_event_send(reader->wslay);
    if (wslay_event_want_read(reader->wslay)) return 0;
    const uint16_t code = wslay_event_get_status_code_sent(reader->wslay);
    return code == WSLAY_CODE_NO_STATUS_RCVD ? WSLAY_CODE_NORMAL_CLOSURE : code;
}

bool frames_read(frame_codec *codec, frame_inbox *inbox, dm_sink *out, const void *bytes,
                 size_t size)
{
    frame_reader *reader = borrow_reader(codec, inbox);
    if (!reader) {
        inbox->close_code = WSLAY_CODE_INTERNAL_SERVER_ERROR;
        return false;
    }
    reader->codec = codec;
    reader->inbox = inbox;
    reader->out = out;
    reader->input = bytes;
    reader->input_size = size;
    reader->completed_one = false;
    const uint16_t code = read_all(reader);
    if (!inbox->close_code) inbox->close_code = code;
    const bool completed_one = reader->completed_one;
    return_reader(codec, inbox, reader);
    return completed_one;
}

const char *frames_take(frame_inbox *inbox, size_t *size)
{
    if (inbox->taken == inbox->messages.size) {
        free(inbox->messages.bytes);
        inbox->messages = (dm_sink){0};
        inbox->taken = 0;
        return NULL;
    }
    const char *entry = (const char *)inbox->messages.bytes + inbox->taken;
    memcpy(size, entry, sizeof *size);
    inbox->taken += sizeof *size + *size + 1;
    return entry + sizeof *size;
}

void frames_release_inbox(frame_inbox *inbox)
{
    free_reader(inbox->partial);
    free(inbox->messages.bytes);
}

void frames_release(frame_codec *codec)
{
    free_reader(codec->spare);
    wslay_frame_context_free(codec->writer);
}
