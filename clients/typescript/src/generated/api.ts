// Written by `make generate`. Do not edit.
export interface paths {
    "/v1/players": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Find players by name
         * @description Case and accents do not matter. Names that read alike get a tag, and so do all if there is more than one page.
         */
        get: operations["searchPlayers"];
        put?: never;
        /**
         * Register as a guest
         * @description The token is all that a guest has. `PUT /v1/me/password` lets them sign in on another device.
         */
        post: operations["register"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{player_id}": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                player_id: string;
            };
            cookie?: never;
        };
        /** Look a player up */
        get: operations["getPlayer"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tokens": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /** List your tokens */
        get: operations["listTokens"];
        put?: never;
        /**
         * Sign in
         * @description Gives a new token for a username and password, or for a JWT of the operator's own login.
         */
        post: operations["signIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tokens/{token_id}": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                token_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Revoke one of your tokens
         * @description It stops working in every service, and its open streams close.
         */
        delete: operations["revokeToken"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /** Look at your account */
        get: operations["getMe"];
        put?: never;
        post?: never;
        /**
         * Delete your account
         * @description You resign your running matches, and your messages and friendships are erased. All your matches stay, under the name
         *     "Deleted player".
         */
        delete: operations["deleteMe"];
        options?: never;
        head?: never;
        /**
         * Change your name, your language or your visibility
         * @description A new name shows in all your matches, past ones too. The language is that of webhooks about you, and of your events
         *     where a request names none.
         */
        patch: operations["renameMe"];
        trace?: never;
    };
    "/v1/me/password": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Set your username and password
         * @description Changing a password takes `current_password`, and revokes all your other tokens.
         */
        put: operations["setPassword"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/tables": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List your open tables
         * @description Those that you host or sit at, and challenges and rematches that wait for you.
         */
        get: operations["listMyTables"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/matches": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List your matches, across all games
         * @description Those where it is your turn come first, by deadline; then the others, last played first.
         */
        get: operations["listMyMatches"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/matches/{match_id}": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        /**
         * Look at one of your matches
         * @description With what it did to your rating, and its rematch. The lobby forgets a match about a week after its end.
         */
        get: operations["getMyMatch"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/events": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Follow your events
         * @description Match found, your turn, match ended, rating changed and more, oldest first: a list, or server-sent events with
         *     `Accept: text/event-stream`. Reading them keeps your live tickets from lapsing. If the request names no language,
         *     they are in your account's.
         */
        get: operations["getMyEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/socket": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Follow your events over a WebSocket
         * @description The server sends a frame for each event. While it is open, your live tickets do not lapse.
         */
        get: operations["openMySocket"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/stream-tickets": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a ticket for the URL of an event stream or a socket
         * @description A browser's `EventSource` and `WebSocket` send no headers, so they add `?ticket=` instead. The ticket opens your own
         *     events or a match's, for a minute. It can change nothing, except by playing on a match's socket.
         */
        post: operations["createStreamTicket"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List open tables
         * @description Newest first, without private tables, those with no seat for a stranger, and those from which a block keeps you.
         */
        get: operations["listTables"];
        put?: never;
        /**
         * Open a table
         * @description A full table starts by itself, and the reply then normally has its `match_url`. A seat with a player's id is kept
         *     for them, and they get the event `challenge_received`.
         */
        post: operations["openTable"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{table_id}": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        /**
         * Look at a table
         * @description With `wait`, answers as soon as the table has a `match_url` or is cancelled.
         */
        get: operations["getTable"];
        put?: never;
        post?: never;
        /**
         * Cancel an open table
         * @description For the host only.
         */
        delete: operations["cancelTable"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{table_id}/join": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take the first open seat, or accept a challenge */
        post: operations["joinTable"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/join": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Join a private table by its invitation code alone */
        post: operations["joinTableByCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{table_id}/leave": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give up a seat, or decline a challenge or a rematch
         * @description The table is cancelled if its host leaves.
         */
        post: operations["leaveTable"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{table_id}/fill": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give the open seats to bots, and start
         * @description For the host only.
         */
        post: operations["fillTable"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/queue": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /** List your waiting tickets */
        get: operations["listTickets"];
        put?: never;
        /**
         * Join the queue
         * @description With a live clock, keep polling the ticket or listening to `/v1/me/events`, or it lapses.
         */
        post: operations["enterQueue"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/queue/{ticket_id}": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                ticket_id: string;
            };
            cookie?: never;
        };
        /**
         * Look at your ticket
         * @description With `wait`, answers as soon as the ticket has a `match_url` or is cancelled.
         */
        get: operations["getTicket"];
        put?: never;
        post?: never;
        /**
         * Leave the queue
         * @description The reply says which came first: `cancelled`, or `matched`, and then the match is on.
         */
        delete: operations["cancelTicket"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List running matches to watch
         * @description Newest first, without private ones.
         */
        get: operations["listMatches"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{match_id}/rematch": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Offer or accept a rematch
         * @description A table on the same terms with the seats rotated, which starts when all the players have asked for it. If this
         *     match's rematch has ended too, it is a rematch of that one.
         */
        post: operations["requestRematch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/friends": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List your friends, and requests either way
         * @description By name, on one page.
         */
        get: operations["listFriends"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/friends/{player_id}": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                player_id: string;
            };
            cookie?: never;
        };
        get?: never;
        /** Ask a player to be your friend, or accept */
        put: operations["addFriend"];
        post?: never;
        /** End a friendship, or decline or withdraw a request */
        delete: operations["removeFriend"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/blocks": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List those whom you have blocked
         * @description By name, on one page.
         */
        get: operations["listBlocks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/blocks/{player_id}": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                player_id: string;
            };
            cookie?: never;
        };
        get?: never;
        /**
         * Block a player
         * @description You two no longer meet in the queue or at a table, read each other's messages, or see each other online. It ends a
         *     friendship. They are not told, and a running match goes on.
         */
        put: operations["block"];
        post?: never;
        /** Lift a block */
        delete: operations["unblock"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/rivals": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List whom you have played lately
         * @description From your running matches and those of the past week, latest first.
         */
        get: operations["listRivals"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/chats/{chat_id}/messages": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                chat_id: string;
            };
            cookie?: never;
        };
        /**
         * Read a chat
         * @description Oldest first. With `wait`, answers as soon as there is a message.
         */
        get: operations["listMessages"];
        put?: never;
        /**
         * Write in a chat
         * @description The id is that of a match, a table, a tournament or a friend. A match's spectators have a chat of their own under
         *     the same id. The reply comes once the message is on disk, and the others get the event `chat_message`.
         */
        post: operations["postMessage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/chats/{chat_id}/read": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                chat_id: string;
            };
            cookie?: never;
        };
        get?: never;
        /**
         * Say how far you have read
         * @description The mark never moves back. Writing a message sets it too.
         */
        put: operations["markChatRead"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/chats": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List your chats, with their unread counts
         * @description Those with a message, newest first, on one page.
         */
        get: operations["listMyChats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{match_id}/presence": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        /**
         * See which seats are connected
         * @description A seat is while its player has a socket, an event stream or a long poll of the match open.
         */
        get: operations["getMatchPresence"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/export": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Download all that is held about you
         * @description Your account, devices, friends, blocks, messages, events, matches and ratings. A finished match's moves are in its
         *     record, to which its `match_url` leads.
         */
        get: operations["exportMe"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/away": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /** See whether you are away, and how much time away you have left */
        get: operations["getAway"];
        /**
         * Take time away, or change when it ends
         * @description From now on your clock stands still in each slow match that allows it, also in those that begin meanwhile. Your
         *     rivals see until when, and get the event `rival_away`.
         */
        put: operations["goAway"];
        post?: never;
        /**
         * Come back early
         * @description Your clocks run on from where they stood, and the rest of the time returns to your allowance.
         */
        delete: operations["comeBack"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/auto-play": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /** See whether your only possible action is played for you */
        get: operations["getAutoPlay"];
        /**
         * Have your only possible action played for you
         * @description In all your slow matches. An answer that comes at once tells your rivals that you had no choice, and one that does
         *     not come tells them that you have.
         */
        put: operations["startAutoPlay"];
        post?: never;
        /** Play every action yourself again */
        delete: operations["stopAutoPlay"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/reports": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Report a player
         * @description Their name, the message with those around it, and the match's public facts are copied for the moderators. Without a
         *     `message`, the recent chat of the match is copied, or that between the two of you. The player is not told, and you
         *     get the event `report_closed` once a moderator has decided.
         */
        post: operations["reportPlayer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/notices": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /** See how this server can reach a player */
        get: operations["getNoticeChannels"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/notices": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /** See what you are told of, by channel */
        get: operations["getNoticeChoices"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Choose what you are told of */
        patch: operations["changeNoticeChoices"];
        trace?: never;
    };
    "/v1/me/push-subscriptions": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /** List your push subscriptions */
        get: operations["listPushSubscriptions"];
        put?: never;
        /**
         * Have notices pushed to this browser
         * @description Posting an endpoint again renews it, or takes it over from another player. You keep your ten newest.
         */
        post: operations["addPushSubscription"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/push-subscriptions/{subscription}": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                subscription: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** End a push subscription */
        delete: operations["removePushSubscription"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/email": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /** Look at your e-mail address */
        get: operations["getEmail"];
        /**
         * Give your e-mail address
         * @description It replaces the one before, and is sent a link to verify it. It takes `current_password` if you have one. Giving an
         *     unverified address again, after a minute or more, sends another link.
         */
        put: operations["setEmail"];
        post?: never;
        /** Remove your e-mail address */
        delete: operations["removeEmail"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/email/verify": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Verify an address by its link */
        post: operations["verifyEmail"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/email/unsubscribe": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Open the page for stopping e-mail
         * @description For a mail program that opens the one-click address in a browser. It changes nothing, since scanners follow links.
         */
        get: operations["openUnsubscribePage"];
        put?: never;
        /**
         * Stop all notices by e-mail
         * @description This is the one-click address of RFC 8058. Any body is ignored.
         */
        post: operations["unsubscribeEmail"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/email/reset-link": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask for a link to reset a password
         * @description One is sent for each account with a password that has verified the address. The reply is the same if there is none.
         */
        post: operations["requestPasswordReset"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/email/reset": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Set a new password by its link
         * @description The link works once. All the player's tokens are revoked.
         */
        post: operations["resetPassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List tournaments
         * @description Newest first, without private and cancelled ones.
         */
        get: operations["listTournaments"];
        put?: never;
        /**
         * Open a tournament
         * @description You are its host, and play only if you join.
         */
        post: operations["openTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/tournaments": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List the tournaments that you host or have joined
         * @description The latest 100, on one page.
         */
        get: operations["listMyTournaments"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{tournament_id}": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                tournament_id: string;
            };
            cookie?: never;
        };
        /**
         * Look at a tournament
         * @description With `wait`, answers as soon as its version is above `after`, or without `after` once it is over.
         */
        get: operations["getTournament"];
        put?: never;
        post?: never;
        /**
         * Cancel a tournament
         * @description For the host only. Running matches go on, outside it. Cancelling an open one ends its series.
         */
        delete: operations["cancelTournament"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{tournament_id}/rounds/{number}": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                tournament_id: string;
                number: number;
            };
            cookie?: never;
        };
        /**
         * A round's tables and byes
         * @description Rounds count from 1. In an arena, a round is the tables that were paired at one moment.
         */
        get: operations["getTournamentRound"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{tournament_id}/standings": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                tournament_id: string;
            };
            cookie?: never;
        };
        /**
         * The standings, best first
         * @description Before the start, they are those who have joined.
         */
        get: operations["getTournamentStandings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{tournament_id}/export": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                tournament_id: string;
            };
            cookie?: never;
        };
        /**
         * Download all rounds and the standings
         * @description The CSV has a row for each seat and each bye.
         */
        get: operations["exportTournament"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{tournament_id}/join": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                tournament_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Join a tournament, or come back to it */
        post: operations["joinTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{tournament_id}/leave": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                tournament_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Withdraw
         * @description You are paired no more. A match that you are playing goes on, and counts.
         */
        post: operations["leaveTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{tournament_id}/start": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                tournament_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start a tournament
         * @description For the host only. The reply waits a moment for the first round's matches.
         */
        post: operations["startTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{tournament_id}/pause": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                tournament_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Hold back new tables, rounds and the end
         * @description For the host only. Running matches go on.
         */
        post: operations["pauseTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{tournament_id}/resume": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                tournament_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End a pause
         * @description For the host only.
         */
        post: operations["resumeTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{tournament_id}/replay": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                tournament_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Have a table played again
         * @description For the host only, once its match has ended and before the next round is paired.
         */
        post: operations["replayTournamentTable"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{tournament_id}/players/{player_id}": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                tournament_id: string;
                player_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove a player
         * @description For the host only. They cannot come back, and rank last.
         */
        delete: operations["removeFromTournament"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/reports": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List reports
         * @description By default the open ones, oldest first.
         */
        get: operations["adminListReports"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/reports/{report_id}": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                report_id: string;
            };
            cookie?: never;
        };
        /** Look at a report */
        get: operations["adminGetReport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/reports/{report_id}/close": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                report_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Uphold or dismiss a report
         * @description The reporter gets the event `report_closed`. Nothing happens to the reported player by this alone.
         */
        post: operations["adminCloseReport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/players": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /** Find players, banned ones too */
        get: operations["adminFindPlayers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/players/{player_id}": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                player_id: string;
            };
            cookie?: never;
        };
        /** Look at a player, with their mute and their ban */
        get: operations["adminGetPlayer"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/players/{player_id}/mute": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                player_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Bar a player from all chat for a time
         * @description It replaces an earlier mute. They get the event `muted`.
         */
        post: operations["adminMute"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/players/{player_id}/unmute": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                player_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Lift a mute */
        post: operations["adminUnmute"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/players/{player_id}/rename": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                player_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change a player's name
         * @description They get the event `renamed`, and may choose another name.
         */
        post: operations["adminRename"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/players/{player_id}/ban": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                player_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ban a player, for a time or for good
         * @description It replaces an earlier ban. They get 403 `banned` everywhere, with `until` if it ends, and lose their tickets and
         *     open tables. Their running matches are lost on time.
         */
        post: operations["adminBan"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/players/{player_id}/unban": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                player_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Lift a ban */
        post: operations["adminUnban"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/matches": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Find a match by its id or URL
         * @description The list has that match, or is empty.
         */
        get: operations["adminFindMatch"];
        put?: never;
        /**
         * Start a match between named players
         * @description They are not asked, and get the event `match_found`. The reply waits a moment for the match to become `playable`.
         */
        post: operations["adminStartMatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/matches/{match_id}": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        /** Look at a match, a private one too */
        get: operations["adminGetMatch"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/players/{player_id}/matches": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                player_id: string;
            };
            cookie?: never;
        };
        /**
         * List a player's matches
         * @description Newest first, with private, aborted and annulled ones. The running ones come on one page.
         */
        get: operations["adminListMatchesOf"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/matches/{match_id}/annul": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Annul a match
         * @description A running one is called off. A finished one leaves all statistics, and its players get back what it did to their
         *     ratings. Its record stays as it is. They get the event `match_annulled`. It cannot be undone.
         */
        post: operations["adminAnnulMatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/players/{player_id}/annul": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                player_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Annul several matches of one player
         * @description If one of them does not exist or is not theirs, none is annulled.
         */
        post: operations["adminAnnulMatchesOf"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/tournaments/{tournament_id}/cancel": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                tournament_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Cancel a tournament
         * @description It leaves the public lists.
         */
        post: operations["adminCancelTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/key": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /** Look at the key that you call with */
        get: operations["adminGetKey"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/audit": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Read the audit log
         * @description Newest first.
         */
        get: operations["adminListAudit"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/status": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * See stores, roles, memory, lag and clocks
         * @description What `meadhall admin status --json` prints.
         */
        get: operations["adminGetStatus"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/lag": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * See what waits for each consumer group and worker
         * @description What `meadhall admin lag --json` prints.
         */
        get: operations["adminGetLag"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/matches/{match_id}/cancel": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Cancel a match that a backend started
         * @description It ends with no ranks and is not rated. Its players get the event `match_ended`.
         */
        post: operations["adminCancelMatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{game_id}/matches/{match_id}": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                game_id: string;
                match_id: string;
            };
            cookie?: never;
        };
        /**
         * The match as you may see it
         * @description With `after` and `wait` this is a long poll. It also returns, unchanged, when the wait is over.
         */
        get: operations["getMatch"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{game_id}/matches/{match_id}/actions": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                game_id: string;
                match_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Play an action
         * @description The reply comes once the move is on disk. The same `decision` and action again give 200 and change nothing; another
         *     action for an answered decision, or a withdrawn decision, gives 409.
         */
        post: operations["postAction"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{game_id}/matches/{match_id}/unavailable": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                game_id: string;
                match_id: string;
            };
            cookie?: never;
        };
        /**
         * What you cannot do now, and why
         * @description Actions that a player may look for and that your `decision` does not offer, each with its `reason`. The list is
         *     empty unless you are asked.
         */
        get: operations["getUnavailable"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{game_id}/matches/{match_id}/resign": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                game_id: string;
                match_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Resign
         * @description At any moment. You rank below all who stay; if two or more do, they play on.
         */
        post: operations["resign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{game_id}/matches/{match_id}/call-off": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                game_id: string;
                match_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Call off a live match whose other player never came
         * @description Allowed once a rival who has never acted has been asked for a minute. The match counts for nothing.
         */
        post: operations["callOff"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{game_id}/matches/{match_id}/record": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                game_id: string;
                match_id: string;
            };
            cookie?: never;
        };
        /**
         * The whole record of a finished match
         * @description With its seed and all its secrets. `meadhall verify` checks it offline.
         */
        get: operations["getRecord"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{game_id}/matches/{match_id}/figures": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                game_id: string;
                match_id: string;
            };
            cookie?: never;
        };
        /**
         * The breakdown of a finished match
         * @description Where each seat's points came from, and the game's other figures. A match that was called off has no `seats`.
         */
        get: operations["getFigures"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{game_id}/matches/{match_id}/events": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                game_id: string;
                match_id: string;
            };
            cookie?: never;
        };
        /**
         * The events of each version, as you may see them
         * @description With `Accept: text/event-stream`, one message a version, whose `id` is the version. The newest also carries `match`
         *     and `server_time`. The stream closes after the last version of a finished match.
         */
        get: operations["getMatchEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{game_id}/matches/{match_id}/socket": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                game_id: string;
                match_id: string;
            };
            cookie?: never;
        };
        /**
         * Follow and play a match over a WebSocket
         * @description The server sends a frame for each version above `after`, the newest with `match`. Send an `act` frame to play; its
         *     `id` comes back as `ack` once the move is on disk, or beside a `problem`.
         */
        get: operations["openMatchSocket"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{game_id}/matches/{match_id}/hint": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                game_id: string;
                match_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask what the hard bot would play in your place
         * @description Only in an unrated match whose other seats are all bots. The bot knows what you know, and no more. Repeat the
         *     request until it gives 200; that changes nothing in the match.
         */
        post: operations["requestHint"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{game_id}/matches/{match_id}/review": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                game_id: string;
                match_id: string;
            };
            cookie?: never;
        };
        /**
         * The review, once somebody has asked for it
         * @description For each decision: every seat's estimated chance of winning, and what the hard bot would have played.
         */
        get: operations["getReview"];
        put?: never;
        /**
         * Ask for a review
         * @description It is computed once, at low priority, and kept.
         */
        post: operations["requestReview"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{game_id}/components": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                game_id: string;
            };
            cookie?: never;
        };
        /** A game's cards, maps and counts */
        get: operations["getComponents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/stats/leaderboard": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * The best players of a game
         * @description Established players come first, and among them the active ones, by today's rating. Filters keep the players who
         *     have such a match, count only those, and rank by the performance in them.
         */
        get: operations["getLeaderboard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/stats/players/{player}": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                player: string;
            };
            cookie?: never;
        };
        /** A player's matches, wins and rating in each game */
        get: operations["getPlayerStats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/stats/players/{player}/ratings": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                player: string;
            };
            cookie?: never;
        };
        /**
         * How a player's rating has moved
         * @description One item for each rated public match, newest first. With the player's own token, the private ones are among them.
         */
        get: operations["getRatingHistory"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/stats/players/{player}/versus/{other}": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                player: string;
                other: string;
            };
            cookie?: never;
        };
        /** The record between two players */
        get: operations["getVersus"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/stats/games": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /** Each game's figures, and the values that its filters can take */
        get: operations["listGameStats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/stats/sides": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Whether a seat or side has an advantage
         * @description One item for each game, player count and set of options.
         */
        get: operations["listSideStats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/stats/picks": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Which leaders, cards or openings go with winning
         * @description By figure, and then by the lower end of the win rate's interval.
         */
        get: operations["listPickStats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/stats/points": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /** Where winners' points come from, against losers' */
        get: operations["getPointStats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/stats/series": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /** How winners and losers stand, round by round */
        get: operations["listSeriesStats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/stats/lengths": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /** How long matches last, how they end, and where players run out of time */
        get: operations["getLengthStats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/stats/decisions": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * What is played at a step or in a round, and how it goes with winning
         * @description One item for each step and type of action. With `type`, one for each choice within that type.
         */
        get: operations["listDecisionStats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/stats/steps": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /** Where players spend their time, undo and give up, by step and by round */
        get: operations["getStepStats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/stats/activity": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /** Matches and active players a day */
        get: operations["getActivityStats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/stats/retention": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Whether new players come back
         * @description A player is new on the day of their first match that the filters select. The dates choose among those days.
         */
        get: operations["getRetentionStats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/stats/queue": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /** How long players wait in the queue */
        get: operations["getQueueStats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/stats/tables": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /** How many tables never fill, and how long they wait */
        get: operations["getTableStats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/stats/newcomers": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /** How many newcomers reach and finish a first match */
        get: operations["getNewcomerStats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/stats/changes": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /** What a change of rules version or of components shifted */
        get: operations["getChangeStats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/stats/charts/{name}.svg": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                name: string;
            };
            cookie?: never;
        };
        /** One of the main answers as a chart */
        get: operations["getChart"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/stats/status": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * How far behind the statistics are
         * @description It answers while the database is away, too.
         */
        get: operations["getStatsStatus"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/stats/matches": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Finished matches
         * @description As JSON, a page at a time, newest first, and with the private ones of a `player` who sends their own token. The
         *     other formats are the whole export of seats.
         */
        get: operations["listFinishedMatches"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/stats/exports/{name}": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                name: string;
            };
            cookie?: never;
        };
        /**
         * Export matches, seats or events
         * @description Streams one file. Pass its `X-Next-Cursor` header as `cursor` next time, to get only what was archived since.
         */
        get: operations["getExport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        /** The games */
        get: operations["listGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{game_id}": {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                game_id: string;
            };
            cookie?: never;
        };
        /** One game */
        get: operations["getGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/readyz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * 200 once a match of every game can be played
         * @description Statistics are not needed for that.
         */
        get: operations["getReadiness"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        AbsenceData: {
            /** Format: date-time */
            since: string;
            /** Format: date-time */
            until: string;
        };
        /** @description Answers a client's frame. A move's `ack` may come in the frame of the newest version instead. */
        AckFrame: {
            /** @description The frame's `id`; null if it had none that could be read. */
            ack: string | null;
            /** @description The frame was refused. */
            problem?: components["schemas"]["Problem"];
            /**
             * Format: date-time
             * @description In answer to a ping.
             */
            server_time?: string;
        };
        /** @description Plays an action, as a post to `actions` does. */
        ActFrame: {
            action: components["schemas"]["PostedAction"];
            decision: string;
            /** @description Any text. It comes back as `ack`. */
            id: string;
            /** @enum {string} */
            type: "act";
        };
        Action: components["schemas"]["king-and-assassins.Action"] | components["schemas"]["obscura-tempora.Action"] | components["schemas"]["orc-pour-les-braves.Action"] | components["schemas"]["through-the-ages.Action"] | components["schemas"]["walhalla.Action"];
        ActionPost: {
            /** @description The match's `decision`. */
            decision: string;
            /** @description One of the match's `actions`; `label` and `info` may be left out. */
            action: components["schemas"]["PostedAction"];
        };
        Address: {
            /** Format: email */
            address: string;
        };
        AdminAuditEntry: {
            /** @description Such as `mute`, `ban`, `annul` or `close_report`. */
            act: string;
            /** @description A key's id, `command-line`, or `server` for a ban that ran out. */
            actor: string;
            /** @description The key's label, until it is revoked. */
            actor_label: string | null;
            /** Format: date-time */
            at: string;
            details: components["schemas"]["AdminDetails"];
            id: string;
            player: string | null;
            /** @description As it is now. */
            player_name: string | null;
            /** @description It is erased when the player deletes their account. */
            reason: string | null;
        };
        AdminAuditEntryPage: {
            items: components["schemas"]["AdminAuditEntry"][];
            /** @description The path of the next page. */
            next: string | null;
        };
        AdminChatMessage: {
            /** Format: date-time */
            at: string;
            from: string;
            /** @description Later messages have ids that sort later. */
            id: string;
            name: string;
            /** @description As typed. It is never markup. */
            text: string;
        };
        AdminDetails: {
            /** @description How many things a command dealt with. */
            count?: number;
            game?: string;
            /** @description The id of a key that was made or revoked. */
            key?: string;
            match?: string;
            report?: string;
            scopes?: string[];
            tournament?: string;
            /**
             * Format: date-time
             * @description Of a mute, or of a ban that ends.
             */
            until?: string;
            upheld?: boolean;
        };
        /** @description As it was when the report was filed, but for the names of the match's seats. */
        AdminEvidence: {
            /** @description Where the messages are from. */
            chat: ("friend" | "match" | "spectators" | "table" | "tournament") | null;
            match: components["schemas"]["AdminMatchFacts"] | null;
            messages: components["schemas"]["AdminChatMessage"][];
            /** @description Of the reported player. */
            name: string;
        };
        AdminGroupLag: {
            group: string;
            stream: string;
            entries: number;
            oldest_s: number;
        };
        AdminJobLag: {
            kind: string;
            scheduled: number;
            overdue: number;
            oldest_s: number;
            handed_out: number;
        };
        AdminKey: {
            /** Format: date-time */
            created_at: string;
            id: string;
            label: string;
            scopes: string[];
        };
        AdminLag: {
            groups: components["schemas"]["AdminGroupLag"][];
            jobs: components["schemas"]["AdminJobLag"][];
            parked: number;
        };
        AdminMatchFacts: {
            annulled: boolean;
            ended_at: string | null;
            game: string;
            id: string;
            match_url: string;
            /** @description What the operator's backend attached. */
            metadata: {
                [key: string]: unknown;
            } | null;
            private: boolean;
            rated: boolean;
            /** @description As the record has it, also for an annulled match. */
            result: components["schemas"]["AdminMatchResult"] | null;
            seats: components["schemas"]["AdminSeat"][];
            /** Format: date-time */
            started_at: string;
            /** @enum {string} */
            status: "finished" | "running";
        };
        AdminMatchFactsPage: {
            items: components["schemas"]["AdminMatchFacts"][];
            /** @description The path of the next page. */
            next: string | null;
        };
        /** @description Ends the match. Ranks count from 1, and are None for a match that was called off. */
        AdminMatchResult: {
            ranks: number[] | null;
            scores: number[];
            reason: string;
        };
        AdminPerson: {
            id: string;
            /** @description As it is now. */
            name: string;
        };
        AdminPlayer: {
            banned: boolean;
            /** @description Null for a ban that is for good, and without a ban. */
            banned_until: string | null;
            /** Format: date-time */
            created_at: string;
            deleted: boolean;
            id: string;
            is_bot: boolean;
            muted_until: string | null;
            name: string;
            tag: string;
        };
        AdminPlayerPage: {
            items: components["schemas"]["AdminPlayer"][];
            /** @description The path of the next page. */
            next: string | null;
        };
        AdminRedisNode: {
            node: string;
            used_bytes: number;
            max_bytes: number;
            log_bytes: number;
            is_durable: boolean;
            replicas: number;
            address: string;
        };
        AdminReport: {
            /** Format: date-time */
            created_at: string;
            evidence: components["schemas"]["AdminEvidence"];
            id: string;
            /** @description The id of the reported message, which is among the evidence. */
            message: string | null;
            player: components["schemas"]["AdminPerson"];
            /** @description As typed. Null once the reporter has deleted their account. */
            reason: string | null;
            reporter: components["schemas"]["AdminPerson"];
            /** @enum {string} */
            status: "closed" | "open";
            verdict: components["schemas"]["AdminVerdict"] | null;
        };
        AdminReportPage: {
            items: components["schemas"]["AdminReport"][];
            /** @description The path of the next page. */
            next: string | null;
        };
        AdminSeat: {
            /** @description The level of one of the server's own bots, in place of `player` and `name`. */
            bot?: string;
            /** @description The player is somebody's program. */
            is_bot?: boolean;
            /** @description With a tag such as `#k3f7`, where it could be taken for another. */
            name?: string;
            player?: string;
        };
        AdminSentinelCount: {
            up: number;
            configured: number;
        };
        AdminStartedMatch: {
            annulled: boolean;
            ended_at: string | null;
            game: string;
            id: string;
            match_url: string;
            /** @description What the operator's backend attached. */
            metadata: {
                [key: string]: unknown;
            } | null;
            playable: boolean;
            private: boolean;
            rated: boolean;
            /** @description As the record has it, also for an annulled match. */
            result: components["schemas"]["AdminMatchResult"] | null;
            seats: components["schemas"]["AdminSeat"][];
            /** Format: date-time */
            started_at: string;
            /** @enum {string} */
            status: "finished" | "running";
        };
        AdminStatus: {
            stores: {
                [key: string]: boolean;
            };
            roles: {
                [key: string]: boolean;
            };
            clocks_frozen: boolean | null;
            redis_nodes: components["schemas"]["AdminRedisNode"][];
            lag: components["schemas"]["AdminLag"] | null;
            sentinels: components["schemas"]["AdminSentinelCount"] | null;
            faults: {
                [key: string]: string;
            };
        };
        AdminVerdict: {
            /** @description The id of the moderator's key. */
            actor: string;
            /** Format: date-time */
            at: string;
            note: string | null;
            upheld: boolean;
        };
        Annulments: {
            /** @description For the audit log. The player's download has it. */
            reason?: string | null;
            /** @description Ids. */
            matches: string[];
        };
        AutoPlay: {
            auto_play: boolean;
        };
        Away: {
            /** @description For any 365 days. */
            allowance_s: number;
            /** @description What is neither used nor booked. */
            left_s: number;
            /** @description Null unless you are away. */
            since: string | null;
            /** @description Your running matches in which time away does not stop your clock. */
            unpaused: string[];
            until: string | null;
        };
        Ban: {
            /** @description For the audit log. The player's download has it. */
            reason?: string | null;
            /**
             * Format: date-time
             * @description When the ban ends. Without it, the ban is for good.
             */
            until?: string | null;
        };
        BannedEvent: {
            /** Format: date-time */
            at: string;
            /** @description Give it as `after` to go on from here. */
            id: string;
            /** @description For people. */
            text: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "banned";
            /** @description Null if it is for good. */
            until: string | null;
        };
        BrowserSubscription: {
            endpoint: string;
            /** @description Unix milliseconds. */
            expirationTime?: number | null;
            keys: components["schemas"]["PushKeys"];
        };
        ChallengeReceivedEvent: {
            /** Format: date-time */
            at: string;
            /** @description The other player. */
            by: string;
            game: string;
            /** @description Give it as `after` to go on from here. */
            id: string;
            /** @description Theirs, as it is now. */
            name: string;
            table: string;
            /** @description For people. */
            text: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "challenge_received";
        };
        Chat: {
            /** @description That of the match, the table, the tournament or the other player. */
            id: string;
            /** @enum {string} */
            kind: "friend" | "match" | "spectators" | "table" | "tournament";
            last_message: components["schemas"]["ChatMessage"];
            /** @description Counted up to 99. */
            unread: number;
        };
        ChatMessage: {
            /** Format: date-time */
            at: string;
            from: string;
            /** @description Later messages have ids that sort later. */
            id: string;
            name: string;
            /** @description As typed. It is never markup. */
            text: string;
        };
        ChatMessageEvent: {
            /** Format: date-time */
            at: string;
            /** @description The other player. */
            by: string;
            /** @description The id under which you reach the chat: a match's, table's, tournament's or player's. */
            chat: string;
            /** @description Give it as `after` to go on from here. */
            id: string;
            /** @description Null once it is no longer kept. */
            message: components["schemas"]["ChatMessage"] | null;
            /** @description Theirs, as it is now. */
            name: string;
            /** @description For people. */
            text: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "chat_message";
        };
        ChatMessagePage: {
            items: components["schemas"]["ChatMessage"][];
            /** @description The path of the next page. */
            next: string | null;
        };
        ChatPage: {
            items: components["schemas"]["Chat"][];
            /** @description The path of the next page. */
            next: string | null;
        };
        ChoiceChanges: {
            push?: components["schemas"]["TopicChanges"];
            email?: components["schemas"]["TopicChanges"];
        };
        Clock: {
            /** @description Seconds for each decision. */
            per_decision_s?: number;
            /** @description Seconds for each unbroken run of a seat's decisions. */
            per_turn_s?: number;
            /** @description Seconds for each seat's whole match. */
            bank_s?: number;
            /** @description Added to the bank after each decision. */
            increment_s?: number;
        };
        /** @description One of `per_decision_s`, `per_turn_s`, or `bank_s` with `increment_s`. */
        ClockSetting: {
            bank_s?: number;
            increment_s?: number;
            per_decision_s?: number;
            per_turn_s?: number;
        };
        Closing: {
            /** @description False dismisses it. */
            upheld: boolean;
            /** @description For moderators alone. */
            note?: string | null;
        };
        Components: components["schemas"]["king-and-assassins.Components"] | components["schemas"]["obscura-tempora.Components"] | components["schemas"]["orc-pour-les-braves.Components"] | components["schemas"]["through-the-ages.Components"] | components["schemas"]["walhalla.Components"];
        DeadlineNearEvent: {
            /** Format: date-time */
            at: string;
            deadline: string | null;
            game: string;
            /** @description Give it as `after` to go on from here. */
            id: string;
            live: boolean;
            match: string;
            match_url: string;
            seat: number;
            /** @description For people. */
            text: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "deadline_near";
            version: number;
        };
        Email: {
            address: string | null;
            /** @description Until it is, the address gets no notices and resets no password. */
            verified: boolean;
        };
        Empty: Record<string, unknown>;
        Entry: {
            /** @description That of a private tournament. */
            invitation_code?: string | null;
        };
        Event: components["schemas"]["king-and-assassins.Event"] | components["schemas"]["obscura-tempora.Event"] | components["schemas"]["orc-pour-les-braves.Event"] | components["schemas"]["through-the-ages.Event"] | components["schemas"]["walhalla.Event"];
        EventsMissedEvent: {
            /** @description Give it as `after` to go on from here. */
            id: string;
            /** @description For people. */
            text: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "events_missed";
        };
        Export: {
            account: components["schemas"]["Me"];
            /** @description All of them: private, aborted and annulled ones too. */
            archived_matches: components["schemas"]["MatchFacts"][];
            blocks: string[];
            events: components["schemas"]["PlayerEvent"][];
            /** Format: date-time */
            exported_at: string;
            finished_matches: {
                [key: string]: unknown;
            }[];
            friends: {
                [key: string]: "asked" | "asking" | "friends";
            };
            /** @description The `issuer` and `subject` of the operator's own login. */
            login: {
                [key: string]: string | null;
            };
            /** @description Those that you wrote. */
            messages: {
                [key: string]: unknown;
            }[];
            moderation: components["schemas"]["ModerationData"];
            notices: components["schemas"]["NoticeData"];
            ratings: {
                [key: string]: unknown;
            }[];
            recent_matches: components["schemas"]["ListedMatch"][];
            slow_play: components["schemas"]["SlowPlayData"];
            /** @description By game. */
            standings: {
                [key: string]: unknown;
            };
            tables: components["schemas"]["Table"][];
            tickets: components["schemas"]["Ticket"][];
            tokens: {
                [key: string]: unknown;
            }[];
            tournaments: components["schemas"]["Tournament"][];
        };
        /** @description Declares one key of the `SeatFigures` field that `kind` names. */
        Figure: {
            /** @enum {string} */
            kind: "numbers" | "picks" | "points" | "series";
            key: string;
            title: string;
        };
        FiledReport: {
            id: string;
            player: string;
        };
        Fill: {
            /**
             * @description If left out: `"easy"`.
             * @enum {string}
             */
            bot?: "random" | "easy" | "hard";
        };
        Fork: {
            /** @description The id of a finished match. */
            match: string;
            /** @description The version to play on from. */
            version: number;
        };
        ForkPoint: {
            /** @description The id of the finished match that a fork plays on from. */
            match: string;
            version: number;
        };
        Friend: {
            id: string;
            /** @description With a tag such as `#k3f7`, where it could be taken for another. */
            name: string;
            /** @description False for one who hides it, or is not yet a friend. */
            online: boolean;
            /**
             * @description `asked` has yet to answer you, and `asking` waits for your answer.
             * @enum {string}
             */
            status: "asked" | "asking" | "friends";
        };
        FriendAddedEvent: {
            /** Format: date-time */
            at: string;
            /** @description The other player. */
            by: string;
            /** @description Give it as `after` to go on from here. */
            id: string;
            /** @description Theirs, as it is now. */
            name: string;
            /** @description For people. */
            text: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "friend_added";
        };
        FriendPage: {
            items: components["schemas"]["Friend"][];
            /** @description The path of the next page. */
            next: string | null;
        };
        FriendRequestEvent: {
            /** Format: date-time */
            at: string;
            /** @description The other player. */
            by: string;
            /** @description Give it as `after` to go on from here. */
            id: string;
            /** @description Theirs, as it is now. */
            name: string;
            /** @description For people. */
            text: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "friend_request";
        };
        Game: {
            bots: string[];
            designers: string[];
            how_to_play: string[];
            id: string;
            labels: components["schemas"]["Labels"];
            max_players: number;
            min_players: number;
            name: string;
            /** @description A JSON Schema for each option, with its default. */
            options: {
                [key: string]: unknown;
            };
            rules_version: number;
            summary: string;
            /** @description Fields of the view that have an item for each seat. It may omit any. */
            view_by_seat: string[];
        };
        GamePage: {
            items: components["schemas"]["Game"][];
            /** @description The path of the next page. */
            next: string | null;
        };
        Hint: {
            /** @description Once done. Null if the bot would wait. */
            action?: components["schemas"]["Action"];
            /** @enum {string} */
            status: "done" | "pending";
        };
        HintRequest: {
            /** @description The match's `decision`. */
            decision: string;
        };
        /** @description Who a seat was given to: a player's id or a bot's level. Names are joined on reading. */
        Holder: {
            /** @description If left out: `null`. */
            player?: string | null;
            /** @description If left out: `null`. */
            bot?: string | null;
        };
        ImposedName: {
            /** @description For the audit log. The player's download has it. */
            reason?: string | null;
            name: string;
        };
        Invitation: {
            /** @description That of a private table. */
            invitation_code: string;
        };
        Join: {
            /** @description That of a private table. */
            invitation_code?: string | null;
        };
        /** @description Words for people, by the identifiers that the other replies use. A game may leave any out. */
        Labels: {
            /** @description By an action's `type`: the kind of move. */
            actions: {
                [key: string]: string;
            };
            /** @description By option, then by its value as text. */
            choices: {
                [key: string]: {
                    [key: string]: string;
                };
            };
            options: {
                [key: string]: string;
            };
            /** @description By the figure's `key`, then by what was picked. */
            picks: {
                [key: string]: {
                    [key: string]: string;
                };
            };
            /** @description A sentence for each `reason` of a result. */
            reasons: {
                [key: string]: string;
            };
            /** @description The side that each seat plays, if it is always the same. */
            seats: string[];
            sides: {
                [key: string]: string;
            };
            /** @description By a step's `type`. */
            steps: {
                [key: string]: string;
            };
        };
        Link: {
            /** @description From the link. */
            token: string;
        };
        ListedMatch: {
            /** @description The caller's, when it is their turn. */
            deadline: string | null;
            game: string;
            /** @description The caller has resigned or run out of time. */
            has_left: boolean;
            id: string;
            live: boolean;
            match_url: string;
            private: boolean;
            rated: boolean;
            result: components["schemas"]["MatchResult"] | null;
            /** @description The caller's. */
            seat: number | null;
            seats: components["schemas"]["LobbySeat"][];
            /** Format: date-time */
            started_at: string;
            /** @enum {string} */
            status: "finished" | "running";
            /** @description The id of the one that it belongs to. */
            tournament: string | null;
            /** Format: date-time */
            updated_at: string;
            version: number;
            your_turn: boolean;
        };
        ListedMatchPage: {
            items: components["schemas"]["ListedMatch"][];
            /** @description The path of the next page. */
            next: string | null;
        };
        LobbySeat: {
            /** @description The level of one of the server's own bots, in place of `player` and `name`. */
            bot?: string;
            /** @description At an open table: its player is online, and does not hide it. */
            connected?: boolean;
            /** @description The player is somebody's program. */
            is_bot?: boolean;
            /** @description With a tag such as `#k3f7`, where it could be taken for another. */
            name?: string;
            open?: boolean;
            player?: string;
            /** @description The player who may take this seat of a challenge or a rematch. */
            reserved_for?: string;
        };
        Match: components["schemas"]["king-and-assassins.Match"] | components["schemas"]["obscura-tempora.Match"] | components["schemas"]["orc-pour-les-braves.Match"] | components["schemas"]["through-the-ages.Match"] | components["schemas"]["walhalla.Match"];
        MatchAnnulledEvent: {
            /** Format: date-time */
            at: string;
            game: string;
            /** @description Give it as `after` to go on from here. */
            id: string;
            match: string;
            match_url: string;
            /** @description For people. */
            text: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "match_annulled";
        };
        MatchEndedEvent: {
            /** Format: date-time */
            at: string;
            game: string;
            /** @description Give it as `after` to go on from here. */
            id: string;
            live: boolean;
            match: string;
            match_url: string;
            result: components["schemas"]["MatchResult"];
            seat: number;
            /** @description For people. */
            text: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "match_ended";
            version: number;
        };
        MatchFacts: {
            annulled: boolean;
            ended_at: string | null;
            game: string;
            id: string;
            match_url: string;
            /** @description What the operator's backend attached. */
            metadata: {
                [key: string]: unknown;
            } | null;
            private: boolean;
            rated: boolean;
            /** @description As the record has it, also for an annulled match. */
            result: components["schemas"]["MatchResult"] | null;
            seats: components["schemas"]["Seat"][];
            /** Format: date-time */
            started_at: string;
            /** @enum {string} */
            status: "finished" | "running";
        };
        MatchFigures: {
            figures: components["schemas"]["Figure"][];
            /** @description Empty for a match that was called off. */
            seats: components["schemas"]["SeatFigures"][];
        };
        MatchFoundEvent: {
            /** Format: date-time */
            at: string;
            game: string;
            /** @description Give it as `after` to go on from here. */
            id: string;
            live: boolean;
            match: string;
            match_url: string;
            seat: number;
            table: string | null;
            /** @description For people. */
            text: string;
            ticket: string | null;
            tournament?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "match_found";
            version: number;
        };
        /** @description Ends the match. Ranks count from 1, and are None for a match that was called off. */
        MatchResult: {
            ranks: number[] | null;
            scores: number[];
            reason: string;
        };
        MatchSeat: {
            /** @description The level of one of the server's own bots, in place of `player` and `name`. */
            bot?: string;
            /** @description The player is somebody's program. */
            is_bot?: boolean;
            /** @description `resignation` or `timeout`. */
            left?: string;
            /** @description With a tag such as `#k3f7`, where it could be taken for another. */
            name?: string;
            player?: string;
        };
        MatchVersion: components["schemas"]["king-and-assassins.MatchVersion"] | components["schemas"]["obscura-tempora.MatchVersion"] | components["schemas"]["orc-pour-les-braves.MatchVersion"] | components["schemas"]["through-the-ages.MatchVersion"] | components["schemas"]["walhalla.MatchVersion"];
        MatchVersionPage: {
            items: components["schemas"]["MatchVersion"][];
            /** @description The path of the next page. */
            next: string | null;
        };
        Me: {
            /** Format: date-time */
            created_at: string;
            /** @description A guest has no way to sign in again. */
            guest: boolean;
            hide_presence: boolean;
            id: string;
            is_bot: boolean;
            /** @description For what is sent to you unasked. Null until you choose one. */
            language: string | null;
            /** @description A moderator has barred you from chat until then. */
            muted_until: string | null;
            name: string;
            /** @description Tells you from others of your name: a search for `Ada #k3f7` finds one player. */
            tag: string;
            /** @description Null without a password. */
            username: string | null;
        };
        ModerationData: {
            /** @description What moderators did about you. */
            acts: {
                [key: string]: unknown;
            }[];
            /** @description Yours, that reports still hold and no chat does. */
            copied_messages: {
                [key: string]: unknown;
            }[];
            /** @description Those that you filed. */
            reports: {
                [key: string]: unknown;
            }[];
            /** @description Without anything that would tell who filed them. */
            reports_about_you: {
                [key: string]: unknown;
            }[];
        };
        Mute: {
            /** @description For the audit log. The player's download has it. */
            reason?: string | null;
            /**
             * Format: date-time
             * @description When the mute ends.
             */
            until: string;
        };
        MutedEvent: {
            /** Format: date-time */
            at: string;
            /** @description Give it as `after` to go on from here. */
            id: string;
            /** @description For people. */
            text: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "muted";
            /** Format: date-time */
            until: string;
        };
        Named: {
            id: string;
            /** @description With a tag such as `#k3f7`, where it could be taken for another. */
            name: string;
        };
        NamedPage: {
            items: components["schemas"]["Named"][];
            /** @description The path of the next page. */
            next: string | null;
        };
        NewAbsence: {
            /**
             * Format: date-time
             * @description When your clocks run again.
             */
            until: string;
        };
        NewMatch: components["schemas"]["king-and-assassins.NewMatch"] | components["schemas"]["obscura-tempora.NewMatch"] | components["schemas"]["orc-pour-les-braves.NewMatch"] | components["schemas"]["through-the-ages.NewMatch"] | components["schemas"]["walhalla.NewMatch"];
        NewMessage: {
            /** @example Well played! */
            text: string;
        };
        NewPassword: {
            /** @description From the link. */
            token: string;
            /** Format: password */
            password: string;
        };
        NewPlayer: {
            /**
             * @description In any script; need not be unique.
             * @example Ada
             */
            name: string;
            /** @description Marks the player as a program, for good. If left out: `false`. */
            is_bot?: boolean;
        };
        NewReport: {
            /** @description The id of the player whom you report. */
            player: string;
            /** @example Insults me after every move. */
            reason: string;
            /** @description The id of the match where it happened. */
            match?: string | null;
            /** @description The id of one of their messages, in a chat that you can read. */
            message?: string | null;
        };
        NewStreamTicket: {
            /** @description A socket opened with it cannot play. If left out: `false`. */
            read_only?: boolean;
        };
        NewTable: components["schemas"]["king-and-assassins.NewTable"] | components["schemas"]["obscura-tempora.NewTable"] | components["schemas"]["orc-pour-les-braves.NewTable"] | components["schemas"]["through-the-ages.NewTable"] | components["schemas"]["walhalla.NewTable"];
        NewTicket: components["schemas"]["king-and-assassins.NewTicket"] | components["schemas"]["obscura-tempora.NewTicket"] | components["schemas"]["orc-pour-les-braves.NewTicket"] | components["schemas"]["through-the-ages.NewTicket"] | components["schemas"]["walhalla.NewTicket"];
        NewTournament: components["schemas"]["king-and-assassins.NewTournament"] | components["schemas"]["obscura-tempora.NewTournament"] | components["schemas"]["orc-pour-les-braves.NewTournament"] | components["schemas"]["through-the-ages.NewTournament"] | components["schemas"]["walhalla.NewTournament"];
        NoticeChannels: {
            /** @description Whether the server sends e-mail, and so can reset a password. */
            email: boolean;
            /** @description The `applicationServerKey` to subscribe with. Null if push is off. */
            push_key: string | null;
        };
        NoticeChoices: {
            email: components["schemas"]["NoticeTopics"];
            push: components["schemas"]["NoticeTopics"];
        };
        NoticeData: {
            /** @description By channel and topic. */
            choices: {
                [key: string]: {
                    [key: string]: boolean;
                };
            };
            email: {
                [key: string]: unknown;
            } | null;
            push_subscriptions: {
                [key: string]: unknown;
            }[];
            /** @description Notices that have yet to be sent. */
            waiting: {
                [key: string]: unknown;
            }[];
        };
        NoticeTopics: {
            /** @description With rematches, and the start of a live match. */
            challenges: boolean;
            chat: boolean;
            deadlines: boolean;
            friends: boolean;
            moderation: boolean;
            results: boolean;
            tournaments: boolean;
            turns: boolean;
        };
        Options: components["schemas"]["king-and-assassins.Options"] | components["schemas"]["obscura-tempora.Options"] | components["schemas"]["orc-pour-les-braves.Options"] | components["schemas"]["through-the-ages.Options"] | components["schemas"]["walhalla.Options"];
        OwnAddress: {
            /** Format: email */
            address: string;
            /** Format: password */
            current_password?: string;
        };
        OwnMatch: {
            /** @description By a moderator. It counts for nothing. */
            annulled: boolean;
            /** @description The caller's, when it is their turn. */
            deadline: string | null;
            game: string;
            /** @description The caller has resigned or run out of time. */
            has_left: boolean;
            id: string;
            live: boolean;
            match_url: string;
            private: boolean;
            rated: boolean;
            /** @description The caller's, once a rated match has been counted. */
            rating: components["schemas"]["RatingChange"] | null;
            /** @description While one is on offer or being played. */
            rematch: components["schemas"]["Table"] | null;
            result: components["schemas"]["MatchResult"] | null;
            /** @description The caller's. */
            seat: number | null;
            seats: components["schemas"]["LobbySeat"][];
            /** Format: date-time */
            started_at: string;
            /** @enum {string} */
            status: "finished" | "running";
            /** @description The id of the one that it belongs to. */
            tournament: string | null;
            /** Format: date-time */
            updated_at: string;
            version: number;
            your_turn: boolean;
        };
        OwnPlace: {
            /** @description Of your match that is running. */
            match_url: string | null;
            rank: number | null;
            status: ("eliminated" | "playing") | ("absent" | "banned" | "deleted" | "removed" | "withdrawn");
        };
        Password: {
            /** @description Unique whatever its case, and never shown to other players. */
            username: string;
            /** Format: password */
            password: string;
            /** Format: password */
            current_password?: string;
        };
        PasswordReset: {
            /** @description Sign in with it and the new password. */
            username: string;
        };
        /** @description For a client that cannot see the protocol's own pings, to learn that the socket is alive. */
        PingFrame: {
            /** @description The player is not looking, so notices may be sent to them. */
            background?: boolean;
            /** @description Any text. It comes back as `ack`. */
            id: string;
            /** @enum {string} */
            type: "ping";
        };
        Player: {
            /** Format: date-time */
            created_at: string;
            id: string;
            is_bot: boolean;
            name: string;
        };
        /** @description Something that concerns you, in any game. */
        PlayerEvent: components["schemas"]["MatchFoundEvent"] | components["schemas"]["YourTurnEvent"] | components["schemas"]["DeadlineNearEvent"] | components["schemas"]["MatchEndedEvent"] | components["schemas"]["RatingChangedEvent"] | components["schemas"]["RematchOfferedEvent"] | components["schemas"]["TableCancelledEvent"] | components["schemas"]["TicketLapsedEvent"] | components["schemas"]["ChallengeReceivedEvent"] | components["schemas"]["FriendRequestEvent"] | components["schemas"]["FriendAddedEvent"] | components["schemas"]["ChatMessageEvent"] | components["schemas"]["RivalAwayEvent"] | components["schemas"]["MutedEvent"] | components["schemas"]["BannedEvent"] | components["schemas"]["RenamedEvent"] | components["schemas"]["MatchAnnulledEvent"] | components["schemas"]["ReportClosedEvent"] | components["schemas"]["TournamentStartedEvent"] | components["schemas"]["TournamentByeEvent"] | components["schemas"]["TournamentDroppedEvent"] | components["schemas"]["TournamentEndedEvent"] | components["schemas"]["EventsMissedEvent"];
        PlayerEventPage: {
            items: components["schemas"]["PlayerEvent"][];
            /** @description The path of the next page. */
            next: string | null;
        };
        PlayerPage: {
            items: components["schemas"]["Player"][];
            /** @description The path of the next page. */
            next: string | null;
        };
        PostedAction: components["schemas"]["king-and-assassins.PostedAction"] | components["schemas"]["obscura-tempora.PostedAction"] | components["schemas"]["orc-pour-les-braves.PostedAction"] | components["schemas"]["through-the-ages.PostedAction"] | components["schemas"]["walhalla.PostedAction"];
        Presence: {
            /** @description By seat. Null for a bot, and false for a player who hides it. */
            connected: (boolean | null)[];
            /** @description Give it as `after`, with `wait`, to hear of the next change. */
            state: string;
        };
        Problem: {
            /** @description Stable, for programs. */
            code: string;
            /** @description Names the cause, for people, in the language of the request. */
            detail: string;
            /** @description What is wrong, by field, always in English. */
            errors?: {
                [key: string]: string;
            };
            /** @description As `Retry-After`, which a socket's frame cannot have. */
            retry_after_s?: number;
            status: number;
            title: string;
            type: string;
            /**
             * Format: date-time
             * @description When a mute or a ban ends.
             */
            until?: string;
        };
        PushKeys: {
            p256dh: string;
            auth: string;
        };
        PushSubscription: {
            /** Format: date-time */
            created_at: string;
            endpoint: string;
            expires_at: string | null;
            id: string;
            /** @description The subscription ends with this token. */
            token_id: string;
        };
        PushSubscriptionPage: {
            items: components["schemas"]["PushSubscription"][];
            /** @description The path of the next page. */
            next: string | null;
        };
        /** @description What a match did to a player's rating. */
        RatingChange: {
            before: number;
            after: number;
            provisional: boolean;
        };
        RatingChangedEvent: {
            /** Format: date-time */
            at: string;
            before: number | null;
            game: string;
            /** @description Give it as `after` to go on from here. */
            id: string;
            match: string;
            match_url: string;
            provisional: boolean;
            rating: number;
            /** @description For people. */
            text: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "rating_changed";
        };
        ReadMark: {
            /** @description The id of the last message that you have read. */
            message: string;
        };
        Readiness: {
            /** @enum {string} */
            status: "ready";
        };
        Reason: {
            /** @description For the audit log. The player's download has it. */
            reason?: string | null;
        };
        Record: components["schemas"]["king-and-assassins.Record"] | components["schemas"]["obscura-tempora.Record"] | components["schemas"]["orc-pour-les-braves.Record"] | components["schemas"]["through-the-ages.Record"] | components["schemas"]["walhalla.Record"];
        RematchOfferedEvent: {
            /** Format: date-time */
            at: string;
            /** @description The other player. */
            by: string;
            game: string;
            /** @description Give it as `after` to go on from here. */
            id: string;
            /** @description The match before. */
            match: string;
            /** @description Theirs, as it is now. */
            name: string;
            table: string;
            /** @description For people. */
            text: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "rematch_offered";
        };
        Rename: {
            name?: string;
            /** @description One of the server's languages, such as `fr`. Null takes the choice back. */
            language?: string | null;
            /** @description Others then never see you online, or your seat connected. */
            hide_presence?: boolean;
        };
        RenamedEvent: {
            /** Format: date-time */
            at: string;
            /** @description Give it as `after` to go on from here. */
            id: string;
            /** @description For people. */
            text: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "renamed";
        };
        Replay: {
            /** @description That of the table. */
            match: string;
        };
        ReportClosedEvent: {
            /** Format: date-time */
            at: string;
            /** @description Give it as `after` to go on from here. */
            id: string;
            report: string;
            /** @description For people. */
            text: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "report_closed";
            upheld: boolean;
        };
        Review: {
            decisions?: components["schemas"]["ReviewedDecision"][];
            /** @enum {string} */
            status: "done" | "pending";
        };
        /** @description A seat's choice at `version`, with every seat's `chances` of winning. `suggested` is null for waiting. */
        ReviewedDecision: {
            version: number;
            seat: number;
            chances: number[];
            played: {
                type: string;
                label: string;
            } & {
                [key: string]: unknown;
            };
            suggested: ({
                type: string;
                label: string;
            } & {
                [key: string]: unknown;
            }) | null;
        };
        Rival: {
            game: string;
            id: string;
            /** @description Your latest together. */
            match: string;
            /** @description With a tag such as `#k3f7`, where it could be taken for another. */
            name: string;
            /** Format: date-time */
            started_at: string;
        };
        RivalAwayEvent: {
            /** Format: date-time */
            at: string;
            /** @description The other player. */
            by: string;
            game: string;
            /** @description Give it as `after` to go on from here. */
            id: string;
            match: string;
            match_url: string;
            /** @description Theirs, as it is now. */
            name: string;
            /** @description For people. */
            text: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "rival_away";
            /** @description Null if they have come back early. */
            until: string | null;
        };
        RivalPage: {
            items: components["schemas"]["Rival"][];
            /** @description The path of the next page. */
            next: string | null;
        };
        Round: {
            bye_names: string[];
            byes: string[];
            round: number;
            tables: components["schemas"]["TournamentTable"][];
        };
        Seat: {
            /** @description The level of one of the server's own bots, in place of `player` and `name`. */
            bot?: string;
            /** @description The player is somebody's program. */
            is_bot?: boolean;
            /** @description With a tag such as `#k3f7`, where it could be taken for another. */
            name?: string;
            player?: string;
        };
        SeatClock: {
            /**
             * Format: date-time
             * @description The clock stands still until then. `deadline` allows for it.
             */
            away_until?: string;
            /** @description Null unless this clock is running. */
            deadline: string | null;
            /** @description As of the match's `at`. */
            time_left_s: number;
        };
        SeatFigures: {
            side: string;
            points: {
                [key: string]: number;
            };
            numbers: {
                [key: string]: number;
            };
            picks: {
                [key: string]: string[];
            };
            series: {
                [key: string]: number[];
            };
        };
        SignIn: {
            username?: string;
            /** Format: password */
            password?: string;
            /** @description From the operator's own login. */
            jwt?: string;
            /** @description Names the device in the list of tokens. */
            label?: string;
        };
        SignedIn: {
            /** Format: date-time */
            created_at: string;
            id: string;
            is_bot: boolean;
            name: string;
            /** @description Shown only now. Send it as `Authorization: Bearer`. */
            token: string;
            token_id: string;
        };
        SlowPlayData: {
            /** @description Your times away. */
            absences: components["schemas"]["AbsenceData"][];
            auto_play: boolean;
        };
        Start: {
            /** @description Plays fewer rounds than planned, if the field allows no more. */
            fit_rounds?: boolean;
        };
        /** @description Days in UTC, from the first with a match to the last. `players` counts each player once. */
        StatsActivity: {
            matches: number;
            players: number;
            days: components["schemas"]["StatsDay"][];
        };
        /** @description The values from `start` up to `end`. The last bin may have no end. */
        StatsBin: {
            start: number;
            end: number | null;
            count: number;
        };
        /** @description `eras` are oldest first. With fewer than two of them, `before` is null and there are no shifts. */
        StatsChanges: {
            /** @enum {string} */
            by: "components" | "rules_version";
            eras: components["schemas"]["StatsEra"][];
            before: string | null;
            after: string | null;
            shifts: components["schemas"]["StatsShift"][];
        };
        /** @description Players with their first match on one day. A rate has a `total` of 0 until its window has closed. */
        StatsCohort: {
            /** Format: date */
            day: string;
            new_players: number;
            within_1_day: components["schemas"]["StatsRate"];
            within_7_days: components["schemas"]["StatsRate"];
            within_30_days: components["schemas"]["StatsRate"];
        };
        StatsDay: {
            /** Format: date */
            day: string;
            matches: number;
            players: number;
        };
        /** @description One figure less another, with a 95% interval. */
        StatsDifference: {
            value: number | null;
            low: number | null;
            high: number | null;
        };
        /** @description In a match of any size, a win is to rank above the other. */
        StatsDuel: {
            played: number;
            wins: number;
            ties: number;
            losses: number;
            win_rate: components["schemas"]["StatsRate"];
        };
        /** @description The step that takes most time comes first. Round 0 is what comes before the first. */
        StatsEfforts: {
            steps: components["schemas"]["StatsStepEffort"][];
            rounds: components["schemas"]["StatsRoundEffort"][];
        };
        /** @description The matches under one rules version, or with one set of components. */
        StatsEra: {
            value: string;
            matches: number;
            first_ended_at: string;
            last_ended_at: string;
        };
        /** @description Declares one key of the `SeatFigures` field that `kind` names. */
        StatsFigure: {
            /** @enum {string} */
            kind: "numbers" | "picks" | "points" | "series";
            key: string;
            title: string;
        };
        /** @description The figures that a game declares, and the values that its matches have had for each filter. */
        StatsGameOverview: {
            id: string;
            name: string;
            matches: number;
            figures: components["schemas"]["StatsFigure"][];
            players: number[];
            options: {
                [key: string]: unknown;
            }[];
            rules_versions: number[];
            components: string[];
        };
        StatsGameOverviewPage: {
            items: components["schemas"]["StatsGameOverview"][];
            /** @description The path of the next page. */
            next: string | null;
        };
        /** @description `performance` is the rating that the selected matches alone suggest, if the list is in that order. */
        StatsLeader: {
            played: number;
            wins: number;
            win_rate: components["schemas"]["StatsRate"];
            rating: number | null;
            rating_low: number | null;
            rating_high: number | null;
            provisional: boolean;
            rated_matches: number;
            private_matches: number;
            forks: number;
            inactive: boolean;
            needs: components["schemas"]["StatsNeeds"] | null;
            rank: number;
            id: string;
            name: string;
            is_bot: boolean;
            performance: number | null;
        };
        StatsLeaderPage: {
            items: components["schemas"]["StatsLeader"][];
            /** @description The path of the next page. */
            next: string | null;
        };
        /** @description The matches that somebody left in this way, and at which steps the seats left. */
        StatsLeaving: {
            matches: components["schemas"]["StatsRate"];
            steps: components["schemas"]["StatsShare"][];
        };
        StatsLengths: {
            matches: number;
            decisions: components["schemas"]["StatsSpread"];
            minutes: components["schemas"]["StatsSpread"];
            endings: components["schemas"]["StatsShare"][];
            timeouts: components["schemas"]["StatsLeaving"];
            resignations: components["schemas"]["StatsLeaving"];
        };
        StatsListedMatch: {
            id: string;
            game: string;
            match_url: string;
            started_at: string;
            ended_at: string;
            players: number;
            options: {
                [key: string]: unknown;
            };
            rules_version: number;
            components: string;
            rated: boolean;
            bots: boolean;
            live: boolean;
            seeded: boolean;
            forked: boolean;
            decisions: number;
            result: components["schemas"]["StatsListedResult"];
            seats: components["schemas"]["StatsListedSeat"][];
            private: boolean;
        };
        StatsListedMatchPage: {
            items: components["schemas"]["StatsListedMatch"][];
            /** @description The path of the next page. */
            next: string | null;
        };
        StatsListedResult: {
            ranks: number[];
            scores: number[];
            reason: string;
        };
        StatsListedSeat: {
            seat: number;
            player: string | null;
            name: string | null;
            bot: string | null;
            side: string;
            rank: number;
            score: number;
            rating_before: number | null;
            rating_after: number | null;
            left_by: string | null;
            taken_over: boolean;
        };
        /** @description The mean of `count` values, with a 95% interval, which takes two matches. */
        StatsMean: {
            count: number;
            value: number | null;
            low: number | null;
            high: number | null;
        };
        /**
         * @description What a provisional rating still lacks.
         *
         *     `setbacks` are counted matches in which a rival does at least as well. `unproven_points` are those by which the
         *     rating is too far above what counted matches show. A match counts against a rival of about `rival_rating` or more.
         */
        StatsNeeds: {
            rated_matches: number;
            counted_matches: number;
            rivals: number;
            setbacks: number;
            unproven_points: number;
            rival_rating: number;
            text: string;
        };
        /** @description Of the accounts that were made in this time: who got into a match, and who stayed to the end of one. */
        StatsNewcomers: {
            newcomers: number;
            reached: components["schemas"]["StatsRate"];
            finished: components["schemas"]["StatsRate"];
            finished_of_reached: components["schemas"]["StatsRate"];
        };
        StatsPerson: {
            id: string;
            name: string;
            is_bot: boolean;
            deleted: boolean;
        };
        /**
         * @description `lift` is the win rate of the seats with this pick, less that of the seats that had the figure without it.
         *
         *     `adjusted_lift` is the same after each seat's chance of winning by the ratings at its table has been taken off.
         */
        StatsPick: {
            figure: string;
            title: string;
            pick: string;
            picked: components["schemas"]["StatsRate"];
            wins: components["schemas"]["StatsRate"];
            wins_without: components["schemas"]["StatsRate"];
            lift: components["schemas"]["StatsDifference"];
            /** @description For people. The identifier itself, where the game has no words for it. */
            label: string;
            adjusted_lift: components["schemas"]["StatsDifference"];
        };
        StatsPickPage: {
            items: components["schemas"]["StatsPick"][];
            /** @description The path of the next page. */
            next: string | null;
        };
        /**
         * @description One type of action at one step, or one `choice` within that type.
         *
         *     `picked` counts the seats that played it among those that decided at the step. `lift` is their win rate less that
         *     of the others.
         */
        StatsPlay: {
            step: string;
            type: string;
            choice: string | null;
            times: number;
            picked: components["schemas"]["StatsRate"];
            wins: components["schemas"]["StatsRate"];
            wins_without: components["schemas"]["StatsRate"];
            lift: components["schemas"]["StatsDifference"];
        };
        StatsPlayPage: {
            items: components["schemas"]["StatsPlay"][];
            /** @description The path of the next page. */
            next: string | null;
        };
        StatsPlayer: {
            id: string;
            name: string;
            is_bot: boolean;
            deleted: boolean;
            games: {
                [key: string]: components["schemas"]["StatsStanding"];
            };
        };
        /** @description `points` are where the score came from; `numbers` are the game's other counts. */
        StatsPoints: {
            score: components["schemas"]["StatsSource"];
            points: components["schemas"]["StatsSource"][];
            numbers: components["schemas"]["StatsSource"][];
        };
        /** @description Waits are in seconds: those that led to a match, and those that were cancelled or lapsed. */
        StatsQueue: {
            tickets: number;
            outcomes: components["schemas"]["StatsShare"][];
            matched_wait_s: components["schemas"]["StatsSpread"];
            unmatched_wait_s: components["schemas"]["StatsSpread"];
        };
        /** @description `count` of `total`, with a 95% Wilson interval. The figures are null while `total` is 0. */
        StatsRate: {
            count: number;
            total: number;
            value: number | null;
            low: number | null;
            high: number | null;
        };
        StatsRatingStep: {
            game: string;
            match: string;
            match_url: string;
            ended_at: string;
            rank: number;
            rating_before: number;
            rating: number;
            rating_low: number;
            rating_high: number;
            provisional: boolean;
            private: boolean;
        };
        StatsRatingStepPage: {
            items: components["schemas"]["StatsRatingStep"][];
            /** @description The path of the next page. */
            next: string | null;
        };
        StatsRebuilding: {
            game: string;
            done: number;
            total: number;
        };
        /** @description The share of new players who finished another match on one of the next 1, 7 or 30 days. */
        StatsRetention: {
            new_players: number;
            within_1_day: components["schemas"]["StatsRate"];
            within_7_days: components["schemas"]["StatsRate"];
            within_30_days: components["schemas"]["StatsRate"];
            cohorts: components["schemas"]["StatsCohort"][];
        };
        StatsRound: {
            round: number;
            winners: components["schemas"]["StatsMean"];
            losers: components["schemas"]["StatsMean"];
        };
        StatsRoundEffort: {
            decisions: number;
            thinking_s: number;
            mean_s: number | null;
            undos: components["schemas"]["StatsRate"];
            resignations: number;
            timeouts: number;
            round: number;
        };
        StatsSeries: {
            key: string;
            title: string;
            rounds: components["schemas"]["StatsRound"][];
        };
        StatsSeriesPage: {
            items: components["schemas"]["StatsSeries"][];
            /** @description The path of the next page. */
            next: string | null;
        };
        StatsShare: {
            name: string;
            share: components["schemas"]["StatsRate"];
            /** @description For people. The identifier itself, where the game has no words for it. */
            label: string;
        };
        /** @description `before` and `after` are both rates or both means. `clear` allows for how many figures were compared. */
        StatsShift: {
            /** @enum {string} */
            measure: "ending" | "leaving" | "length" | "numbers" | "pick_wins" | "picked" | "points" | "side_wins";
            key: string;
            title: string;
            /** @enum {string} */
            unit: "mean" | "rate";
            before: components["schemas"]["StatsMean"];
            after: components["schemas"]["StatsMean"];
            difference: components["schemas"]["StatsDifference"];
            clear: boolean;
        };
        StatsSide: {
            side: string;
            wins: components["schemas"]["StatsRate"];
            rank: components["schemas"]["StatsMean"];
            score: components["schemas"]["StatsMean"];
            /** @description For people. The identifier itself, where the game has no words for it. */
            label: string;
        };
        /** @description The matches of one game with one player count and one set of options. */
        StatsSideGroup: {
            matches: number;
            fair_share: number | null;
            sides: components["schemas"]["StatsSide"][];
            seats: components["schemas"]["StatsSide"][];
            game: string;
            players: number;
            options: {
                [key: string]: unknown;
            };
        };
        StatsSideGroupPage: {
            items: components["schemas"]["StatsSideGroup"][];
            /** @description The path of the next page. */
            next: string | null;
        };
        StatsSource: {
            key: string;
            title: string;
            winners: components["schemas"]["StatsMean"];
            losers: components["schemas"]["StatsMean"];
            all: components["schemas"]["StatsMean"];
        };
        /** @description Percentiles are good to two significant digits, and estimated beyond those. */
        StatsSpread: {
            mean: components["schemas"]["StatsMean"];
            p10: number | null;
            median: number | null;
            p90: number | null;
            histogram: components["schemas"]["StatsBin"][];
        };
        /**
         * @description A player in one game. The rating and its 95% interval are today's, and null before the first rated match.
         *
         *     `private_matches` are among `played`, but are listed for the player alone. `forks` are listed, but are not among
         *     `played` unless they were asked for. `needs` is null once the rating is established.
         */
        StatsStanding: {
            played: number;
            wins: number;
            win_rate: components["schemas"]["StatsRate"];
            rating: number | null;
            rating_low: number | null;
            rating_high: number | null;
            provisional: boolean;
            rated_matches: number;
            private_matches: number;
            forks: number;
            inactive: boolean;
            needs: components["schemas"]["StatsNeeds"] | null;
        };
        /** @description `behind_s` is the age of the oldest thing that waits. What the database holds is null while it is away. */
        StatsStatus: {
            /** @enum {string} */
            database: "away" | "ready";
            behind_s: number;
            matches_waiting: number;
            lobby_events_waiting: number;
            archived: number | null;
            last_archived_at: string | null;
            ratings_unsent: number | null;
            rebuilding: components["schemas"]["StatsRebuilding"][] | null;
            filling_in: string[] | null;
        };
        StatsStepEffort: {
            decisions: number;
            thinking_s: number;
            mean_s: number | null;
            undos: components["schemas"]["StatsRate"];
            resignations: number;
            timeouts: number;
            step: string;
        };
        /** @description Public tables that are no longer open. `never_filled` is out of those that had a seat to fill. */
        StatsTables: {
            tables: number;
            never_filled: components["schemas"]["StatsRate"];
            outcomes: components["schemas"]["StatsShare"][];
            filled_wait_s: components["schemas"]["StatsSpread"];
            unfilled_wait_s: components["schemas"]["StatsSpread"];
        };
        StatsVersus: {
            played: number;
            wins: number;
            ties: number;
            losses: number;
            win_rate: components["schemas"]["StatsRate"];
            player: components["schemas"]["StatsPerson"];
            other: components["schemas"]["StatsPerson"];
            games: {
                [key: string]: components["schemas"]["StatsDuel"];
            };
        };
        Step: components["schemas"]["king-and-assassins.Step"] | components["schemas"]["obscura-tempora.Step"] | components["schemas"]["orc-pour-les-braves.Step"] | components["schemas"]["through-the-ages.Step"] | components["schemas"]["walhalla.Step"];
        StreamTicket: {
            expires_in_s: number;
            ticket: string;
        };
        Table: components["schemas"]["king-and-assassins.Table"] | components["schemas"]["obscura-tempora.Table"] | components["schemas"]["orc-pour-les-braves.Table"] | components["schemas"]["through-the-ages.Table"] | components["schemas"]["walhalla.Table"];
        TableCancelledEvent: {
            /** Format: date-time */
            at: string;
            game: string;
            /** @description Give it as `after` to go on from here. */
            id: string;
            reason: string;
            table: string;
            /** @description For people. */
            text: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "table_cancelled";
        };
        TablePage: {
            items: components["schemas"]["Table"][];
            /** @description The path of the next page. */
            next: string | null;
        };
        Ticket: components["schemas"]["king-and-assassins.Ticket"] | components["schemas"]["obscura-tempora.Ticket"] | components["schemas"]["orc-pour-les-braves.Ticket"] | components["schemas"]["through-the-ages.Ticket"] | components["schemas"]["walhalla.Ticket"];
        TicketLapsedEvent: {
            /** Format: date-time */
            at: string;
            game: string;
            /** @description Give it as `after` to go on from here. */
            id: string;
            reason: string;
            /** @description For people. */
            text: string;
            ticket: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ticket_lapsed";
        };
        TicketPage: {
            items: components["schemas"]["Ticket"][];
            /** @description The path of the next page. */
            next: string | null;
        };
        Token: {
            /** Format: date-time */
            created_at: string;
            /** @description Whether this request was made with it. */
            current: boolean;
            id: string;
            /** @description As given when signing in. */
            label: string | null;
        };
        TokenPage: {
            items: components["schemas"]["Token"][];
            /** @description The path of the next page. */
            next: string | null;
        };
        TopicChanges: {
            turns?: boolean;
            deadlines?: boolean;
            results?: boolean;
            challenges?: boolean;
            friends?: boolean;
            chat?: boolean;
            tournaments?: boolean;
            moderation?: boolean;
        };
        Tournament: components["schemas"]["king-and-assassins.Tournament"] | components["schemas"]["obscura-tempora.Tournament"] | components["schemas"]["orc-pour-les-braves.Tournament"] | components["schemas"]["through-the-ages.Tournament"] | components["schemas"]["walhalla.Tournament"];
        TournamentByeEvent: {
            /** Format: date-time */
            at: string;
            game: string;
            /** @description Give it as `after` to go on from here. */
            id: string;
            round: number;
            /** @description For people. */
            text: string;
            tournament: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tournament_bye";
        };
        TournamentDroppedEvent: {
            /** Format: date-time */
            at: string;
            game: string;
            /** @description Give it as `after` to go on from here. */
            id: string;
            /** @enum {string} */
            reason: "absent" | "removed";
            /** @description For people. */
            text: string;
            tournament: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tournament_dropped";
        };
        TournamentEndedEvent: {
            /** Format: date-time */
            at: string;
            game: string;
            /** @description Give it as `after` to go on from here. */
            id: string;
            /** @description Null if it was cancelled, or if you were only its host. */
            rank: number | null;
            /** @enum {string} */
            status: "cancelled" | "finished";
            /** @description For people. */
            text: string;
            tournament: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tournament_ended";
        };
        TournamentExport: {
            rounds: components["schemas"]["Round"][];
            standings: components["schemas"]["TournamentStanding"][];
            tournament: components["schemas"]["Tournament"];
        };
        TournamentPage: {
            items: components["schemas"]["Tournament"][];
            /** @description The path of the next page. */
            next: string | null;
        };
        TournamentStanding: {
            is_bot: boolean;
            name: string;
            played: number;
            player: string;
            points: number;
            /** @description Equals share one. */
            rank: number;
            status: ("eliminated" | "playing") | ("absent" | "banned" | "deleted" | "removed" | "withdrawn");
            /** @description In the order in which they count. */
            tie_breaks: {
                [key: string]: number;
            };
        };
        TournamentStandingPage: {
            items: components["schemas"]["TournamentStanding"][];
            /** @description The path of the next page. */
            next: string | null;
        };
        TournamentStartedEvent: {
            /** Format: date-time */
            at: string;
            game: string;
            /** @description Give it as `after` to go on from here. */
            id: string;
            /** @description For people. */
            text: string;
            tournament: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tournament_started";
        };
        TournamentTable: {
            absent: string[];
            match: string | null;
            /** @description Once the match can be played. */
            match_url: string | null;
            names: string[];
            /** @description By seat. */
            players: string[];
            points: number[] | null;
            ranks: number[] | null;
            status: ("cancelled" | "running" | "waiting") | ("played" | "void" | "walkover");
        };
        /** @description What you may look for and cannot do now. */
        Unavailable: {
            /** @description The question that this is about; null if none is put to you. */
            decision: string | null;
            items: components["schemas"]["UnavailableAction"][];
            /** @description Always null: the list is whole. */
            next: string | null;
            version: number;
        };
        UnavailableAction: components["schemas"]["king-and-assassins.UnavailableAction"] | components["schemas"]["obscura-tempora.UnavailableAction"] | components["schemas"]["orc-pour-les-braves.UnavailableAction"] | components["schemas"]["through-the-ages.UnavailableAction"] | components["schemas"]["walhalla.UnavailableAction"];
        VersionFrame: components["schemas"]["king-and-assassins.VersionFrame"] | components["schemas"]["obscura-tempora.VersionFrame"] | components["schemas"]["orc-pour-les-braves.VersionFrame"] | components["schemas"]["through-the-ages.VersionFrame"] | components["schemas"]["walhalla.VersionFrame"];
        View: components["schemas"]["king-and-assassins.View"] | components["schemas"]["obscura-tempora.View"] | components["schemas"]["orc-pour-les-braves.View"] | components["schemas"]["through-the-ages.View"] | components["schemas"]["walhalla.View"];
        /** @description What playing an action now would lose. Ask a person before you play it for them. */
        Warning: {
            /** @description Its place in `actions`, from 0. */
            action: number;
            text: string;
        };
        YourTurnEvent: {
            /** Format: date-time */
            at: string;
            deadline: string | null;
            game: string;
            /** @description Give it as `after` to go on from here. */
            id: string;
            live: boolean;
            match: string;
            match_url: string;
            seat: number;
            /** @description For people. */
            text: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "your_turn";
            version: number;
        };
        "king-and-assassins.Action": components["schemas"]["king-and-assassins.actions.Capture"] | components["schemas"]["king-and-assassins.actions.ChooseAssassins"] | components["schemas"]["king-and-assassins.actions.EndTurn"] | components["schemas"]["king-and-assassins.actions.Escape"] | components["schemas"]["king-and-assassins.actions.Kill"] | components["schemas"]["king-and-assassins.actions.Push"] | components["schemas"]["king-and-assassins.actions.Reveal"] | components["schemas"]["king-and-assassins.actions.Move"] | components["schemas"]["king-and-assassins.actions.Wound"] | components["schemas"]["king-and-assassins.actions.Undo"];
        "king-and-assassins.Catalogue": components["schemas"]["king-and-assassins.types.Components"];
        "king-and-assassins.Components": {
            /** @description The game's page in the manual describes it. */
            catalogue: components["schemas"]["king-and-assassins.Catalogue"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "king-and-assassins";
            hash: string;
        };
        "king-and-assassins.Entry": components["schemas"]["stored.StoredEntry"];
        "king-and-assassins.Event": components["schemas"]["king-and-assassins.events.AssassinKilled"] | components["schemas"]["king-and-assassins.events.AssassinRevealed"] | components["schemas"]["king-and-assassins.events.AssassinsChosen"] | components["schemas"]["king-and-assassins.events.AssassinsHidden"] | components["schemas"]["king-and-assassins.events.AssassinsShown"] | components["schemas"]["king-and-assassins.events.CitizenCaptured"] | components["schemas"]["king-and-assassins.events.FigureMoved"] | components["schemas"]["king-and-assassins.events.FigurePushed"] | components["schemas"]["king-and-assassins.events.FiguresPlaced"] | components["schemas"]["king-and-assassins.events.KingEscaped"] | components["schemas"]["king-and-assassins.events.KingWounded"] | components["schemas"]["king-and-assassins.events.KnightKilled"] | components["schemas"]["king-and-assassins.events.RoundBegan"] | components["schemas"]["king-and-assassins.events.TurnEnded"] | components["schemas"]["king-and-assassins.events.MatchStarted"] | components["schemas"]["king-and-assassins.events.SeatLeft"] | components["schemas"]["king-and-assassins.events.Undone"] | components["schemas"]["king-and-assassins.events.TimeReturned"] | components["schemas"]["king-and-assassins.events.SeatAway"] | components["schemas"]["king-and-assassins.events.AutoPlayed"] | components["schemas"]["king-and-assassins.events.MatchEnded"];
        /** @description A match as one viewer may see it. */
        "king-and-assassins.Match": {
            actions: components["schemas"]["king-and-assassins.Action"][];
            /** @description Time away stops a player's clock. Never with a live clock. */
            allow_away: boolean;
            /** @description Actions can be taken back, where the game lets them. */
            allow_undo: boolean;
            /**
             * Format: date-time
             * @description When this version was stored.
             */
            at: string;
            clock: components["schemas"]["ClockSetting"];
            /** @description Null for a bot. */
            clocks: (components["schemas"]["SeatClock"] | null)[];
            /** @description The operator has stopped all clocks. */
            clocks_frozen: boolean;
            /** @description The hash of the match's components. */
            components: string;
            /** @description Yours if your clock runs, else the earliest. */
            deadline: string | null;
            /** @description Names the question now put to you. */
            decision: string | null;
            forked_from: components["schemas"]["ForkPoint"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "king-and-assassins";
            /** @description After the end: the record's last hash. */
            head: string | null;
            id: string;
            /** @enum {string} */
            latest_status: "finished" | "running";
            /** @description Differs from `version` when looking back. */
            latest_version: number;
            live: boolean;
            /** @description What texts call each seat, bots included. */
            names: string[];
            /** @description When the game's own timer moves the match on. */
            next_tick_at: string | null;
            /** @description You may act, but nobody waits for you. */
            optional: boolean;
            options: components["schemas"]["king-and-assassins.Options"];
            private: boolean;
            rated: boolean;
            /** @description Its `reason` is the game's own, `resignation`, `timeout` or `aborted`. */
            result: components["schemas"]["MatchResult"] | null;
            /** @description Yours; null for a spectator. */
            seat: number | null;
            seats: components["schemas"]["MatchSeat"][];
            seed_chosen: boolean;
            /** @description The SHA-256 of the seed that the record will show. */
            seed_hash: string;
            /** @enum {string} */
            status: "finished" | "running";
            /** @description Still to be played, the current first. */
            steps: components["schemas"]["king-and-assassins.Step"][];
            to_act: number[];
            version: number;
            /** @description What you may know. */
            view: components["schemas"]["king-and-assassins.View"];
            /** @description Left out if there are none. */
            warnings?: components["schemas"]["Warning"][];
        };
        "king-and-assassins.MatchVersion": {
            /**
             * Format: date-time
             * @description When it was stored.
             */
            at: string;
            events: components["schemas"]["king-and-assassins.Event"][];
            /** @description In a stream, with the newest version. */
            match?: components["schemas"]["king-and-assassins.Match"];
            /**
             * Format: date-time
             * @description Beside `match`.
             */
            server_time?: string;
            version: number;
            /** @description True if an action of yours made this version, and else left out. */
            yours?: boolean;
        };
        "king-and-assassins.NewMatch": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "king-and-assassins";
            /** @description As `GET /v1/games` lists them. */
            options?: components["schemas"]["king-and-assassins.PostedOptions"] | null;
            /** @description By default, three days a decision. */
            clock?: components["schemas"]["Clock"] | null;
            /** @description With false, no action can be taken back. */
            allow_undo?: boolean;
            /** @description With false, time away stops no clock. It never stops a live one. */
            allow_away?: boolean;
            /**
             * @description In seat order: a player's id, or `bot:` and a level.
             * @example [
             *       "p-2222222222222222",
             *       "bot:easy"
             *     ]
             */
            seats: string[];
            /** @description If left out: `false`. */
            rated?: boolean;
            /** @description If left out: `false`. */
            private?: boolean;
            /** @description Seats players whom a block keeps apart. If left out: `false`. */
            despite_blocks?: boolean;
            /** @description Yours. It stays in the record, and is public with it. */
            metadata?: {
                [key: string]: unknown;
            } | null;
        };
        "king-and-assassins.NewTable": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "king-and-assassins";
            /** @description As `GET /v1/games` lists them. */
            options?: components["schemas"]["king-and-assassins.PostedOptions"] | null;
            /** @description By default, three days a decision. */
            clock?: components["schemas"]["Clock"] | null;
            /** @description With false, no action can be taken back. */
            allow_undo?: boolean;
            /** @description With false, time away stops no clock. It never stops a live one. */
            allow_away?: boolean;
            /**
             * @description In seat order: `me`, `open`, `bot:` and a level, or the id of a player to challenge.
             * @example [
             *       "me",
             *       "bot:easy"
             *     ]
             */
            seats: string[];
            /** @description If left out: `false`. */
            rated?: boolean;
            /** @description Joined by invitation code, and hidden from strangers. If left out: `false`. */
            private?: boolean;
            /** @description Shuffles the seats when the table starts. If left out: `false`. */
            random_seating?: boolean;
            /** @description Makes chance repeatable. */
            seed?: string | null;
            fork?: components["schemas"]["Fork"] | null;
        };
        "king-and-assassins.NewTicket": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "king-and-assassins";
            /** @description As `GET /v1/games` lists them. */
            options?: components["schemas"]["king-and-assassins.PostedOptions"] | null;
            /** @description By default, three days a decision. */
            clock?: components["schemas"]["Clock"] | null;
            /** @description With false, no action can be taken back. */
            allow_undo?: boolean;
            /** @description With false, time away stops no clock. It never stops a live one. */
            allow_away?: boolean;
            /** @description The number of seats. */
            players: number;
            /** @description Bots take the empty seats after this wait. */
            bots_after_s?: number | null;
            /**
             * @description Their level; `easy` by default.
             * @enum {string}
             */
            bot?: "random" | "easy" | "hard";
        };
        "king-and-assassins.NewTournament": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "king-and-assassins";
            /** @description As `GET /v1/games` lists them. */
            options?: components["schemas"]["king-and-assassins.PostedOptions"] | null;
            /** @description By default, three days a decision. */
            clock?: components["schemas"]["Clock"] | null;
            /** @description With false, no action can be taken back. */
            allow_undo?: boolean;
            /** @description With true, time away stops slow clocks, and so holds up the round. If left out: `false`. */
            allow_away?: boolean;
            /** @example The winter cup */
            name: string;
            /** @enum {string} */
            format: "swiss" | "round_robin" | "knockout" | "arena";
            /** @description The size of a table. */
            players: number;
            /** @description Of a Swiss. By default, enough for the field. */
            rounds?: number | null;
            /** @description If left out: `false`. */
            rated?: boolean;
            /** @description Joined by invitation code, and hidden from strangers. If left out: `false`. */
            private?: boolean;
            /**
             * Format: date-time
             * @description Without it, the host starts the tournament.
             */
            starts_at?: string | null;
            /** @description At its start, the next of the series opens. */
            repeat_every_s?: number | null;
            /** @description Between rounds; in an arena, between a player's matches. If left out: `0`. */
            break_s?: number;
            /** @description For how long an arena pairs. An hour by default. */
            duration_s?: number | null;
            /** @description The size of the field. */
            max_players?: number | null;
        };
        "king-and-assassins.Options": components["schemas"]["king-and-assassins.types.TownOptions"];
        "king-and-assassins.PostedAction": components["schemas"]["king-and-assassins.posted_actions.Capture"] | components["schemas"]["king-and-assassins.posted_actions.ChooseAssassins"] | components["schemas"]["king-and-assassins.posted_actions.EndTurn"] | components["schemas"]["king-and-assassins.posted_actions.Escape"] | components["schemas"]["king-and-assassins.posted_actions.Kill"] | components["schemas"]["king-and-assassins.posted_actions.Push"] | components["schemas"]["king-and-assassins.posted_actions.Reveal"] | components["schemas"]["king-and-assassins.posted_actions.Move"] | components["schemas"]["king-and-assassins.posted_actions.Wound"] | components["schemas"]["king-and-assassins.posted_actions.Undo"];
        "king-and-assassins.PostedOptions": components["schemas"]["king-and-assassins.posted.TownOptions"];
        /** @description The whole record of a finished match, as `meadhall verify` reads it. */
        "king-and-assassins.Record": {
            components: components["schemas"]["king-and-assassins.StoredComponents"];
            entries: components["schemas"]["king-and-assassins.Entry"][];
            format: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "king-and-assassins";
            /** @description The hash of the last entry. */
            head: string;
            id: string;
            result: components["schemas"]["MatchResult"];
            seats: components["schemas"]["Holder"][];
            seed: string;
            seed_hash: string;
        };
        "king-and-assassins.Step": components["schemas"]["king-and-assassins.types.ChoosingAssassins"] | components["schemas"]["king-and-assassins.types.CitizensTurn"] | components["schemas"]["king-and-assassins.types.KingsTurn"] | components["schemas"]["king-and-assassins.types.NextRound"] | components["schemas"]["king-and-assassins.types.SettingUp"];
        "king-and-assassins.StoredComponents": components["schemas"]["king-and-assassins.types.Components"];
        "king-and-assassins.Table": {
            /** @description Time away stops a player's clock. Never with a live clock. */
            allow_away: boolean;
            /** @description Actions can be taken back, where the game lets them. */
            allow_undo: boolean;
            clock: components["schemas"]["ClockSetting"];
            /** Format: date-time */
            created_at: string;
            /** @description While it is open. */
            expires_at: string | null;
            fork: components["schemas"]["ForkPoint"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "king-and-assassins";
            host: string;
            id: string;
            /** @description That of a private table, while it is open. */
            invitation_code: string | null;
            live: boolean;
            /** @description The match's id, once it can be played. */
            match: string | null;
            /** @description The match's path, once it can be played. */
            match_url: string | null;
            options: components["schemas"]["king-and-assassins.Options"];
            private: boolean;
            random_seating: boolean;
            rated: boolean;
            /** @description Why it was cancelled: `host_left`, `declined`, `expired` or `start_failed`. */
            reason: string | null;
            /** @description The id of the match before. */
            rematch_of: string | null;
            /** @description The caller's. */
            seat: number | null;
            seats: components["schemas"]["LobbySeat"][];
            seed_chosen: boolean;
            /** @enum {string} */
            status: "cancelled" | "open" | "started";
        };
        "king-and-assassins.Ticket": {
            /** @description Time away stops a player's clock. Never with a live clock. */
            allow_away: boolean;
            /** @description Actions can be taken back, where the game lets them. */
            allow_undo: boolean;
            /** @description The level of the bots, if any are wanted. */
            bot: string | null;
            bots_after_s: number | null;
            clock: components["schemas"]["ClockSetting"];
            /** Format: date-time */
            created_at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "king-and-assassins";
            id: string;
            live: boolean;
            /** @description The match's id, once it can be played. */
            match: string | null;
            /** @description The match's path, once it can be played. */
            match_url: string | null;
            options: components["schemas"]["king-and-assassins.Options"];
            players: number;
            private: boolean;
            rated: boolean;
            /** @description Why it was cancelled: `withdrawn`, `lapsed` or `start_failed`. */
            reason: string | null;
            /** @enum {string} */
            status: "cancelled" | "matched" | "waiting";
        };
        "king-and-assassins.Tournament": {
            /** @description Time away stops a player's clock. Never with a live clock. */
            allow_away: boolean;
            /** @description Actions can be taken back, where the game lets them. */
            allow_undo: boolean;
            break_s: number;
            clock: components["schemas"]["ClockSetting"];
            /** Format: date-time */
            created_at: string;
            duration_s: number | null;
            ended_at: string | null;
            /** @description When an arena stops pairing. */
            ends_at: string | null;
            /** @description Without those who have left. */
            entrants: number;
            /** @enum {string} */
            format: "arena" | "knockout" | "round_robin" | "swiss";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "king-and-assassins";
            host: string;
            host_name: string;
            id: string;
            invitation_code: string | null;
            live: boolean;
            max_players: number;
            /** @description Null unless the caller has joined. */
            me: components["schemas"]["OwnPlace"] | null;
            name: string;
            /** @description The id of the next of its series. */
            next: string | null;
            /** @description During a break. */
            next_round_at: string | null;
            options: components["schemas"]["king-and-assassins.Options"];
            paused: boolean;
            /** @description The size of a table. */
            players: number;
            private: boolean;
            rated: boolean;
            /** @description Why it ended early: `too_few_players`, `host`, `operator` or `expired`. */
            reason: string | null;
            repeat_every_s: number | null;
            /** @description The latest that has been paired; 0 before the first. */
            round: number;
            /** @description How many there will be, where that is known. */
            rounds: number | null;
            /** @description Of the pairing. */
            seed: string;
            started_at: string | null;
            starts_at: string | null;
            /** @enum {string} */
            status: "cancelled" | "finished" | "open" | "running";
            /** @description Rises with every change. Give it as `after`, with `wait`, to hear of the next. */
            version: number;
        };
        "king-and-assassins.UnavailableAction": components["schemas"]["king-and-assassins.unavailable_actions.Capture"] | components["schemas"]["king-and-assassins.unavailable_actions.ChooseAssassins"] | components["schemas"]["king-and-assassins.unavailable_actions.EndTurn"] | components["schemas"]["king-and-assassins.unavailable_actions.Escape"] | components["schemas"]["king-and-assassins.unavailable_actions.Kill"] | components["schemas"]["king-and-assassins.unavailable_actions.Push"] | components["schemas"]["king-and-assassins.unavailable_actions.Reveal"] | components["schemas"]["king-and-assassins.unavailable_actions.Move"] | components["schemas"]["king-and-assassins.unavailable_actions.Wound"] | components["schemas"]["king-and-assassins.unavailable_actions.Undo"];
        /** @description A version on a socket. */
        "king-and-assassins.VersionFrame": {
            /** @description The `id` of your `act` frame, whose move is now on disk. */
            ack?: string;
            /**
             * Format: date-time
             * @description When it was stored.
             */
            at: string;
            events: components["schemas"]["king-and-assassins.Event"][];
            /** @description In a stream, with the newest version. */
            match?: components["schemas"]["king-and-assassins.Match"];
            /**
             * Format: date-time
             * @description Beside `match`.
             */
            server_time?: string;
            version: number;
            /** @description True if an action of yours made this version, and else left out. */
            yours?: boolean;
        };
        "king-and-assassins.View": components["schemas"]["king-and-assassins.types.TownView"];
        "king-and-assassins.actions.Capture": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "capture";
            figure: string;
            target: string;
            /** @description For people. */
            label: string;
            info: components["schemas"]["king-and-assassins.types.CostInfo"];
        };
        "king-and-assassins.actions.ChooseAssassins": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "choose_assassins";
            citizens: string[];
            /** @description For people. */
            label: string;
        };
        "king-and-assassins.actions.EndTurn": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "end_turn";
            /** @description For people. */
            label: string;
        };
        "king-and-assassins.actions.Escape": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape";
            /** @description For people. */
            label: string;
            info: components["schemas"]["king-and-assassins.types.CostInfo"];
        };
        /** @description A knight kills a revealed assassin, or the other way round. */
        "king-and-assassins.actions.Kill": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "kill";
            figure: string;
            target: string;
            /** @description For people. */
            label: string;
            info: components["schemas"]["king-and-assassins.types.CostInfo"];
        };
        /** @description Step to an empty square. */
        "king-and-assassins.actions.Move": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "step";
            figure: string;
            to: [
                number,
                number
            ];
            /** @description For people. */
            label: string;
            info: components["schemas"]["king-and-assassins.types.CostInfo"];
        };
        /** @description Step with a knight onto a citizen or assassin, pushing the whole line onward. */
        "king-and-assassins.actions.Push": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "push";
            figure: string;
            to: [
                number,
                number
            ];
            /** @description For people. */
            label: string;
            info: components["schemas"]["king-and-assassins.types.CostInfo"];
        };
        "king-and-assassins.actions.Reveal": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "reveal";
            figure: string;
            /** @description For people. */
            label: string;
        };
        /** @description Take back your last action. */
        "king-and-assassins.actions.Undo": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "undo";
            /** @description For people. */
            label: string;
        };
        "king-and-assassins.actions.Wound": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "wound";
            figure: string;
            /** @description For people. */
            label: string;
            info: components["schemas"]["king-and-assassins.types.CostInfo"];
        };
        "king-and-assassins.events.AssassinKilled": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "assassin_killed";
            figure: string;
            target: string;
            cost: number;
            /** @description For people. */
            text: string;
        };
        "king-and-assassins.events.AssassinRevealed": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "assassin_revealed";
            figure: string;
            /** @description For people. */
            text: string;
        };
        "king-and-assassins.events.AssassinsChosen": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "assassins_chosen";
            citizens: string[];
            /** @description For people. */
            text: string;
        };
        "king-and-assassins.events.AssassinsHidden": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "assassins_hidden";
            /** @description For people. */
            text: string;
        };
        "king-and-assassins.events.AssassinsShown": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "assassins_shown";
            citizens: string[];
            /** @description For people. */
            text: string;
        };
        /** @description Only the seat itself is told. */
        "king-and-assassins.events.AutoPlayed": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "auto_played";
            seat: number;
            /** @description For people. */
            text: string;
        };
        "king-and-assassins.events.CitizenCaptured": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "citizen_captured";
            figure: string;
            target: string;
            cost: number;
            /** @description For people. */
            text: string;
        };
        "king-and-assassins.events.FigureMoved": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "figure_moved";
            figure: string;
            to: [
                number,
                number
            ];
            cost: number;
            /** @description For people. */
            text: string;
        };
        "king-and-assassins.events.FigurePushed": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "figure_pushed";
            figure: string;
            to: [
                number,
                number
            ];
            /** @description For people. */
            text: string;
        };
        "king-and-assassins.events.FiguresPlaced": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "figures_placed";
            squares: [
                string,
                [
                    number,
                    number
                ]
            ][];
            /** @description For people. */
            text: string;
        };
        "king-and-assassins.events.KingEscaped": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "king_escaped";
            cost: number;
            /** @description For people. */
            text: string;
        };
        "king-and-assassins.events.KingWounded": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "king_wounded";
            figure: string;
            cost: number;
            /** @description For people. */
            text: string;
        };
        "king-and-assassins.events.KnightKilled": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "knight_killed";
            figure: string;
            target: string;
            cost: number;
            /** @description For people. */
            text: string;
        };
        "king-and-assassins.events.MatchEnded": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "match_ended";
            result: components["schemas"]["king-and-assassins.types.Result"];
            /** @description For people. */
            text: string;
        };
        "king-and-assassins.events.MatchStarted": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "match_started";
            /** @description For people. */
            text: string;
        };
        "king-and-assassins.events.RoundBegan": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "round_began";
            round: number;
            card: components["schemas"]["king-and-assassins.types.RoundCard"];
            /** @description For people. */
            text: string;
        };
        /** @description The seat's clock stands still until that moment. Null means that it runs again. */
        "king-and-assassins.events.SeatAway": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seat_away";
            seat: number;
            until: string | null;
            /** @description For people. */
            text: string;
        };
        "king-and-assassins.events.SeatLeft": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seat_left";
            seat: number;
            reason: string;
            /** @description For people. */
            text: string;
        };
        "king-and-assassins.events.TimeReturned": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "time_returned";
            ms: number;
            /** @description For people. */
            text: string;
        };
        "king-and-assassins.events.TurnEnded": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "turn_ended";
            seat: number;
            /** @description For people. */
            text: string;
        };
        /** @description The events of `version` no longer count. */
        "king-and-assassins.events.Undone": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "undone";
            seat: number;
            version: number;
            /** @description For people. */
            text: string;
        };
        "king-and-assassins.posted.TownOptions": {
            /** @description The town that the king must cross. If left out: `"town"`. */
            map?: string;
        };
        "king-and-assassins.posted_actions.Capture": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "capture";
            figure: string;
            target: string;
            /** @description For people. */
            label?: string;
            info?: components["schemas"]["king-and-assassins.types.CostInfo"];
        };
        "king-and-assassins.posted_actions.ChooseAssassins": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "choose_assassins";
            citizens: string[];
            /** @description For people. */
            label?: string;
        };
        "king-and-assassins.posted_actions.EndTurn": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "end_turn";
            /** @description For people. */
            label?: string;
        };
        "king-and-assassins.posted_actions.Escape": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape";
            /** @description For people. */
            label?: string;
            info?: components["schemas"]["king-and-assassins.types.CostInfo"];
        };
        /** @description A knight kills a revealed assassin, or the other way round. */
        "king-and-assassins.posted_actions.Kill": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "kill";
            figure: string;
            target: string;
            /** @description For people. */
            label?: string;
            info?: components["schemas"]["king-and-assassins.types.CostInfo"];
        };
        /** @description Step to an empty square. */
        "king-and-assassins.posted_actions.Move": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "step";
            figure: string;
            to: [
                number,
                number
            ];
            /** @description For people. */
            label?: string;
            info?: components["schemas"]["king-and-assassins.types.CostInfo"];
        };
        /** @description Step with a knight onto a citizen or assassin, pushing the whole line onward. */
        "king-and-assassins.posted_actions.Push": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "push";
            figure: string;
            to: [
                number,
                number
            ];
            /** @description For people. */
            label?: string;
            info?: components["schemas"]["king-and-assassins.types.CostInfo"];
        };
        "king-and-assassins.posted_actions.Reveal": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "reveal";
            figure: string;
            /** @description For people. */
            label?: string;
        };
        /** @description Take back your last action. */
        "king-and-assassins.posted_actions.Undo": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "undo";
            /** @description For people. */
            label?: string;
        };
        "king-and-assassins.posted_actions.Wound": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "wound";
            figure: string;
            /** @description For people. */
            label?: string;
            info?: components["schemas"]["king-and-assassins.types.CostInfo"];
        };
        "king-and-assassins.types.ChoosingAssassins": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "choosing_assassins";
        };
        "king-and-assassins.types.CitizensTurn": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "citizens_turn";
        };
        "king-and-assassins.types.Components": {
            assassins: number;
            wounds_to_kill: number;
            round_cards: components["schemas"]["king-and-assassins.types.RoundCards"][];
            costs: components["schemas"]["king-and-assassins.types.Costs"];
            maps: {
                [key: string]: components["schemas"]["king-and-assassins.types.Map"];
            };
        };
        "king-and-assassins.types.CostInfo": {
            cost: number;
        };
        "king-and-assassins.types.Costs": {
            king: components["schemas"]["king-and-assassins.types.StepCosts"];
            knight: components["schemas"]["king-and-assassins.types.StepCosts"];
            citizen: components["schemas"]["king-and-assassins.types.StepCosts"];
            assassin: components["schemas"]["king-and-assassins.types.StepCosts"];
            escape: number;
            capture: number;
            kill_assassin: number;
            kill_knights: number[];
            wound: number;
        };
        "king-and-assassins.types.Gate": {
            square: [
                number,
                number
            ];
            /** @enum {string} */
            side: "east" | "north" | "south" | "west";
        };
        "king-and-assassins.types.KingsTurn": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "kings_turn";
        };
        "king-and-assassins.types.Map": {
            terrain: string[];
            start: string[];
            gates: components["schemas"]["king-and-assassins.types.Gate"][];
        };
        "king-and-assassins.types.NextRound": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "next_round";
        };
        /** @description A figure on the board. A hidden assassin's `kind` is `citizen`, for its own side too. */
        "king-and-assassins.types.Piece": {
            id: string;
            /** @enum {string} */
            kind: "assassin" | "citizen" | "king" | "knight";
            square: [
                number,
                number
            ];
        };
        /** @description Action points left in this round. */
        "king-and-assassins.types.Points": {
            king: number;
            knights: number;
            citizens: number;
        };
        /** @description Ends the match. Ranks count from 1, and are None for a match that was called off. */
        "king-and-assassins.types.Result": {
            ranks: number[] | null;
            scores: number[];
            reason: string;
        };
        /** @description Action points for the king, the knights and the citizens, and whether a citizen may be captured. */
        "king-and-assassins.types.RoundCard": {
            king: number;
            knights: number;
            shackles: boolean;
            citizens: number;
        };
        "king-and-assassins.types.RoundCards": {
            king: number;
            knights: number;
            shackles: boolean;
            citizens: number;
            copies: number;
        };
        "king-and-assassins.types.SettingUp": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "setting_up";
        };
        "king-and-assassins.types.StepCosts": {
            level: number;
            climb: number | null;
            drop: number | null;
        };
        "king-and-assassins.types.TownOptions": {
            /** @description The town that the king must cross. */
            map: string;
        };
        /** @description `terrain` has `#` for a roof. `assassins` is null for whoever may not know them; `cards_left` is sorted. */
        "king-and-assassins.types.TownView": {
            terrain: string[];
            gates: components["schemas"]["king-and-assassins.types.Gate"][];
            figures: components["schemas"]["king-and-assassins.types.Piece"][];
            round: number;
            card: components["schemas"]["king-and-assassins.types.RoundCard"] | null;
            cards_left: components["schemas"]["king-and-assassins.types.RoundCard"][];
            points: components["schemas"]["king-and-assassins.types.Points"];
            may_capture: boolean;
            knights_killed_this_round: number;
            wounds: number;
            escaped: boolean;
            assassins_chosen: boolean;
            assassins: string[] | null;
            revealed: string[];
            captured: string[];
            killed: string[];
        };
        "king-and-assassins.unavailable_actions.Capture": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "capture";
            figure: string;
            target: string;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        "king-and-assassins.unavailable_actions.ChooseAssassins": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "choose_assassins";
            citizens: string[];
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        "king-and-assassins.unavailable_actions.EndTurn": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "end_turn";
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        "king-and-assassins.unavailable_actions.Escape": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape";
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description A knight kills a revealed assassin, or the other way round. */
        "king-and-assassins.unavailable_actions.Kill": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "kill";
            figure: string;
            target: string;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Step to an empty square. */
        "king-and-assassins.unavailable_actions.Move": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "step";
            figure: string;
            to: [
                number,
                number
            ];
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Step with a knight onto a citizen or assassin, pushing the whole line onward. */
        "king-and-assassins.unavailable_actions.Push": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "push";
            figure: string;
            to: [
                number,
                number
            ];
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        "king-and-assassins.unavailable_actions.Reveal": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "reveal";
            figure: string;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Take back your last action. */
        "king-and-assassins.unavailable_actions.Undo": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "undo";
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        "king-and-assassins.unavailable_actions.Wound": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "wound";
            figure: string;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        "obscura-tempora.Action": components["schemas"]["obscura-tempora.actions.AcceptTrade"] | components["schemas"]["obscura-tempora.actions.Attack"] | components["schemas"]["obscura-tempora.actions.Buy"] | components["schemas"]["obscura-tempora.actions.CancelTrade"] | components["schemas"]["obscura-tempora.actions.DeclineTrade"] | components["schemas"]["obscura-tempora.actions.Defend"] | components["schemas"]["obscura-tempora.actions.EndAttacks"] | components["schemas"]["obscura-tempora.actions.EndReinforcements"] | components["schemas"]["obscura-tempora.actions.EndTurn"] | components["schemas"]["obscura-tempora.actions.Found"] | components["schemas"]["obscura-tempora.actions.GiveWay"] | components["schemas"]["obscura-tempora.actions.Improve"] | components["schemas"]["obscura-tempora.actions.OfferTrade"] | components["schemas"]["obscura-tempora.actions.OpenTrade"] | components["schemas"]["obscura-tempora.actions.Pay"] | components["schemas"]["obscura-tempora.actions.PlaceMoney"] | components["schemas"]["obscura-tempora.actions.PlaceRest"] | components["schemas"]["obscura-tempora.actions.Undo"];
        "obscura-tempora.Catalogue": components["schemas"]["obscura-tempora.types.Catalogue"];
        "obscura-tempora.Components": {
            /** @description The game's page in the manual describes it. */
            catalogue: components["schemas"]["obscura-tempora.Catalogue"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "obscura-tempora";
            hash: string;
        };
        "obscura-tempora.Entry": components["schemas"]["stored.StoredEntry"];
        "obscura-tempora.Event": components["schemas"]["obscura-tempora.events.AbbeySeized"] | components["schemas"]["obscura-tempora.events.AbbeySeizedUnseen"] | components["schemas"]["obscura-tempora.events.Attacked"] | components["schemas"]["obscura-tempora.events.DeckRanOut"] | components["schemas"]["obscura-tempora.events.DeckRenewed"] | components["schemas"]["obscura-tempora.events.Defended"] | components["schemas"]["obscura-tempora.events.DrawnUnseen"] | components["schemas"]["obscura-tempora.events.Founded"] | components["schemas"]["obscura-tempora.events.Improved"] | components["schemas"]["obscura-tempora.events.Looted"] | components["schemas"]["obscura-tempora.events.LootedUnseen"] | components["schemas"]["obscura-tempora.events.LotOrdered"] | components["schemas"]["obscura-tempora.events.MoneyDrawn"] | components["schemas"]["obscura-tempora.events.MoneyPaid"] | components["schemas"]["obscura-tempora.events.MoneyPlaced"] | components["schemas"]["obscura-tempora.events.MoneyPlacedUnseen"] | components["schemas"]["obscura-tempora.events.MoneyReshuffled"] | components["schemas"]["obscura-tempora.events.MoneyShown"] | components["schemas"]["obscura-tempora.events.Razed"] | components["schemas"]["obscura-tempora.events.RealmGranted"] | components["schemas"]["obscura-tempora.events.Sacked"] | components["schemas"]["obscura-tempora.events.ThingsDrawn"] | components["schemas"]["obscura-tempora.events.ThingsReshuffled"] | components["schemas"]["obscura-tempora.events.TradeOffered"] | components["schemas"]["obscura-tempora.events.TradeOfferedUnseen"] | components["schemas"]["obscura-tempora.events.TradeOpened"] | components["schemas"]["obscura-tempora.events.TradeRefused"] | components["schemas"]["obscura-tempora.events.Traded"] | components["schemas"]["obscura-tempora.events.TradedUnseen"] | components["schemas"]["obscura-tempora.events.TurnBegan"] | components["schemas"]["obscura-tempora.events.MatchStarted"] | components["schemas"]["obscura-tempora.events.SeatLeft"] | components["schemas"]["obscura-tempora.events.Undone"] | components["schemas"]["obscura-tempora.events.TimeReturned"] | components["schemas"]["obscura-tempora.events.SeatAway"] | components["schemas"]["obscura-tempora.events.AutoPlayed"] | components["schemas"]["obscura-tempora.events.MatchEnded"];
        /** @description A match as one viewer may see it. */
        "obscura-tempora.Match": {
            actions: components["schemas"]["obscura-tempora.Action"][];
            /** @description Time away stops a player's clock. Never with a live clock. */
            allow_away: boolean;
            /** @description Actions can be taken back, where the game lets them. */
            allow_undo: boolean;
            /**
             * Format: date-time
             * @description When this version was stored.
             */
            at: string;
            clock: components["schemas"]["ClockSetting"];
            /** @description Null for a bot. */
            clocks: (components["schemas"]["SeatClock"] | null)[];
            /** @description The operator has stopped all clocks. */
            clocks_frozen: boolean;
            /** @description The hash of the match's components. */
            components: string;
            /** @description Yours if your clock runs, else the earliest. */
            deadline: string | null;
            /** @description Names the question now put to you. */
            decision: string | null;
            forked_from: components["schemas"]["ForkPoint"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "obscura-tempora";
            /** @description After the end: the record's last hash. */
            head: string | null;
            id: string;
            /** @enum {string} */
            latest_status: "finished" | "running";
            /** @description Differs from `version` when looking back. */
            latest_version: number;
            live: boolean;
            /** @description What texts call each seat, bots included. */
            names: string[];
            /** @description When the game's own timer moves the match on. */
            next_tick_at: string | null;
            /** @description You may act, but nobody waits for you. */
            optional: boolean;
            options: components["schemas"]["obscura-tempora.Options"];
            private: boolean;
            rated: boolean;
            /** @description Its `reason` is the game's own, `resignation`, `timeout` or `aborted`. */
            result: components["schemas"]["MatchResult"] | null;
            /** @description Yours; null for a spectator. */
            seat: number | null;
            seats: components["schemas"]["MatchSeat"][];
            seed_chosen: boolean;
            /** @description The SHA-256 of the seed that the record will show. */
            seed_hash: string;
            /** @enum {string} */
            status: "finished" | "running";
            /** @description Still to be played, the current first. */
            steps: components["schemas"]["obscura-tempora.Step"][];
            to_act: number[];
            version: number;
            /** @description What you may know. */
            view: components["schemas"]["obscura-tempora.View"];
            /** @description Left out if there are none. */
            warnings?: components["schemas"]["Warning"][];
        };
        "obscura-tempora.MatchVersion": {
            /**
             * Format: date-time
             * @description When it was stored.
             */
            at: string;
            events: components["schemas"]["obscura-tempora.Event"][];
            /** @description In a stream, with the newest version. */
            match?: components["schemas"]["obscura-tempora.Match"];
            /**
             * Format: date-time
             * @description Beside `match`.
             */
            server_time?: string;
            version: number;
            /** @description True if an action of yours made this version, and else left out. */
            yours?: boolean;
        };
        "obscura-tempora.NewMatch": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "obscura-tempora";
            /** @description As `GET /v1/games` lists them. */
            options?: components["schemas"]["obscura-tempora.PostedOptions"] | null;
            /** @description By default, three days a decision. */
            clock?: components["schemas"]["Clock"] | null;
            /** @description With false, no action can be taken back. */
            allow_undo?: boolean;
            /** @description With false, time away stops no clock. It never stops a live one. */
            allow_away?: boolean;
            /**
             * @description In seat order: a player's id, or `bot:` and a level.
             * @example [
             *       "p-2222222222222222",
             *       "bot:easy"
             *     ]
             */
            seats: string[];
            /** @description If left out: `false`. */
            rated?: boolean;
            /** @description If left out: `false`. */
            private?: boolean;
            /** @description Seats players whom a block keeps apart. If left out: `false`. */
            despite_blocks?: boolean;
            /** @description Yours. It stays in the record, and is public with it. */
            metadata?: {
                [key: string]: unknown;
            } | null;
        };
        "obscura-tempora.NewTable": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "obscura-tempora";
            /** @description As `GET /v1/games` lists them. */
            options?: components["schemas"]["obscura-tempora.PostedOptions"] | null;
            /** @description By default, three days a decision. */
            clock?: components["schemas"]["Clock"] | null;
            /** @description With false, no action can be taken back. */
            allow_undo?: boolean;
            /** @description With false, time away stops no clock. It never stops a live one. */
            allow_away?: boolean;
            /**
             * @description In seat order: `me`, `open`, `bot:` and a level, or the id of a player to challenge.
             * @example [
             *       "me",
             *       "bot:easy"
             *     ]
             */
            seats: string[];
            /** @description If left out: `false`. */
            rated?: boolean;
            /** @description Joined by invitation code, and hidden from strangers. If left out: `false`. */
            private?: boolean;
            /** @description Shuffles the seats when the table starts. If left out: `false`. */
            random_seating?: boolean;
            /** @description Makes chance repeatable. */
            seed?: string | null;
            fork?: components["schemas"]["Fork"] | null;
        };
        "obscura-tempora.NewTicket": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "obscura-tempora";
            /** @description As `GET /v1/games` lists them. */
            options?: components["schemas"]["obscura-tempora.PostedOptions"] | null;
            /** @description By default, three days a decision. */
            clock?: components["schemas"]["Clock"] | null;
            /** @description With false, no action can be taken back. */
            allow_undo?: boolean;
            /** @description With false, time away stops no clock. It never stops a live one. */
            allow_away?: boolean;
            /** @description The number of seats. */
            players: number;
            /** @description Bots take the empty seats after this wait. */
            bots_after_s?: number | null;
            /**
             * @description Their level; `easy` by default.
             * @enum {string}
             */
            bot?: "random" | "easy" | "hard";
        };
        "obscura-tempora.NewTournament": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "obscura-tempora";
            /** @description As `GET /v1/games` lists them. */
            options?: components["schemas"]["obscura-tempora.PostedOptions"] | null;
            /** @description By default, three days a decision. */
            clock?: components["schemas"]["Clock"] | null;
            /** @description With false, no action can be taken back. */
            allow_undo?: boolean;
            /** @description With true, time away stops slow clocks, and so holds up the round. If left out: `false`. */
            allow_away?: boolean;
            /** @example The winter cup */
            name: string;
            /** @enum {string} */
            format: "swiss" | "round_robin" | "knockout" | "arena";
            /** @description The size of a table. */
            players: number;
            /** @description Of a Swiss. By default, enough for the field. */
            rounds?: number | null;
            /** @description If left out: `false`. */
            rated?: boolean;
            /** @description Joined by invitation code, and hidden from strangers. If left out: `false`. */
            private?: boolean;
            /**
             * Format: date-time
             * @description Without it, the host starts the tournament.
             */
            starts_at?: string | null;
            /** @description At its start, the next of the series opens. */
            repeat_every_s?: number | null;
            /** @description Between rounds; in an arena, between a player's matches. If left out: `0`. */
            break_s?: number;
            /** @description For how long an arena pairs. An hour by default. */
            duration_s?: number | null;
            /** @description The size of the field. */
            max_players?: number | null;
        };
        "obscura-tempora.Options": components["schemas"]["obscura-tempora.types.LandOptions"];
        "obscura-tempora.PostedAction": components["schemas"]["obscura-tempora.posted_actions.AcceptTrade"] | components["schemas"]["obscura-tempora.posted_actions.Attack"] | components["schemas"]["obscura-tempora.posted_actions.Buy"] | components["schemas"]["obscura-tempora.posted_actions.CancelTrade"] | components["schemas"]["obscura-tempora.posted_actions.DeclineTrade"] | components["schemas"]["obscura-tempora.posted_actions.Defend"] | components["schemas"]["obscura-tempora.posted_actions.EndAttacks"] | components["schemas"]["obscura-tempora.posted_actions.EndReinforcements"] | components["schemas"]["obscura-tempora.posted_actions.EndTurn"] | components["schemas"]["obscura-tempora.posted_actions.Found"] | components["schemas"]["obscura-tempora.posted_actions.GiveWay"] | components["schemas"]["obscura-tempora.posted_actions.Improve"] | components["schemas"]["obscura-tempora.posted_actions.OfferTrade"] | components["schemas"]["obscura-tempora.posted_actions.OpenTrade"] | components["schemas"]["obscura-tempora.posted_actions.Pay"] | components["schemas"]["obscura-tempora.posted_actions.PlaceMoney"] | components["schemas"]["obscura-tempora.posted_actions.PlaceRest"] | components["schemas"]["obscura-tempora.posted_actions.Undo"];
        "obscura-tempora.PostedOptions": components["schemas"]["obscura-tempora.posted.LandOptions"];
        /** @description The whole record of a finished match, as `meadhall verify` reads it. */
        "obscura-tempora.Record": {
            components: components["schemas"]["obscura-tempora.StoredComponents"];
            entries: components["schemas"]["obscura-tempora.Entry"][];
            format: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "obscura-tempora";
            /** @description The hash of the last entry. */
            head: string;
            id: string;
            result: components["schemas"]["MatchResult"];
            seats: components["schemas"]["Holder"][];
            seed: string;
            seed_hash: string;
        };
        "obscura-tempora.Step": components["schemas"]["obscura-tempora.types.AnsweringTrade"] | components["schemas"]["obscura-tempora.types.Attacking"] | components["schemas"]["obscura-tempora.types.Building"] | components["schemas"]["obscura-tempora.types.Defending"] | components["schemas"]["obscura-tempora.types.DrawingIncome"] | components["schemas"]["obscura-tempora.types.NextTurn"] | components["schemas"]["obscura-tempora.types.OfferingTrade"] | components["schemas"]["obscura-tempora.types.Paying"] | components["schemas"]["obscura-tempora.types.PlacingIncome"] | components["schemas"]["obscura-tempora.types.PlacingLoot"] | components["schemas"]["obscura-tempora.types.Reinforcing"] | components["schemas"]["obscura-tempora.types.SettingUp"];
        "obscura-tempora.StoredComponents": components["schemas"]["obscura-tempora.types.Components"];
        "obscura-tempora.Table": {
            /** @description Time away stops a player's clock. Never with a live clock. */
            allow_away: boolean;
            /** @description Actions can be taken back, where the game lets them. */
            allow_undo: boolean;
            clock: components["schemas"]["ClockSetting"];
            /** Format: date-time */
            created_at: string;
            /** @description While it is open. */
            expires_at: string | null;
            fork: components["schemas"]["ForkPoint"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "obscura-tempora";
            host: string;
            id: string;
            /** @description That of a private table, while it is open. */
            invitation_code: string | null;
            live: boolean;
            /** @description The match's id, once it can be played. */
            match: string | null;
            /** @description The match's path, once it can be played. */
            match_url: string | null;
            options: components["schemas"]["obscura-tempora.Options"];
            private: boolean;
            random_seating: boolean;
            rated: boolean;
            /** @description Why it was cancelled: `host_left`, `declined`, `expired` or `start_failed`. */
            reason: string | null;
            /** @description The id of the match before. */
            rematch_of: string | null;
            /** @description The caller's. */
            seat: number | null;
            seats: components["schemas"]["LobbySeat"][];
            seed_chosen: boolean;
            /** @enum {string} */
            status: "cancelled" | "open" | "started";
        };
        "obscura-tempora.Ticket": {
            /** @description Time away stops a player's clock. Never with a live clock. */
            allow_away: boolean;
            /** @description Actions can be taken back, where the game lets them. */
            allow_undo: boolean;
            /** @description The level of the bots, if any are wanted. */
            bot: string | null;
            bots_after_s: number | null;
            clock: components["schemas"]["ClockSetting"];
            /** Format: date-time */
            created_at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "obscura-tempora";
            id: string;
            live: boolean;
            /** @description The match's id, once it can be played. */
            match: string | null;
            /** @description The match's path, once it can be played. */
            match_url: string | null;
            options: components["schemas"]["obscura-tempora.Options"];
            players: number;
            private: boolean;
            rated: boolean;
            /** @description Why it was cancelled: `withdrawn`, `lapsed` or `start_failed`. */
            reason: string | null;
            /** @enum {string} */
            status: "cancelled" | "matched" | "waiting";
        };
        "obscura-tempora.Tournament": {
            /** @description Time away stops a player's clock. Never with a live clock. */
            allow_away: boolean;
            /** @description Actions can be taken back, where the game lets them. */
            allow_undo: boolean;
            break_s: number;
            clock: components["schemas"]["ClockSetting"];
            /** Format: date-time */
            created_at: string;
            duration_s: number | null;
            ended_at: string | null;
            /** @description When an arena stops pairing. */
            ends_at: string | null;
            /** @description Without those who have left. */
            entrants: number;
            /** @enum {string} */
            format: "arena" | "knockout" | "round_robin" | "swiss";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "obscura-tempora";
            host: string;
            host_name: string;
            id: string;
            invitation_code: string | null;
            live: boolean;
            max_players: number;
            /** @description Null unless the caller has joined. */
            me: components["schemas"]["OwnPlace"] | null;
            name: string;
            /** @description The id of the next of its series. */
            next: string | null;
            /** @description During a break. */
            next_round_at: string | null;
            options: components["schemas"]["obscura-tempora.Options"];
            paused: boolean;
            /** @description The size of a table. */
            players: number;
            private: boolean;
            rated: boolean;
            /** @description Why it ended early: `too_few_players`, `host`, `operator` or `expired`. */
            reason: string | null;
            repeat_every_s: number | null;
            /** @description The latest that has been paired; 0 before the first. */
            round: number;
            /** @description How many there will be, where that is known. */
            rounds: number | null;
            /** @description Of the pairing. */
            seed: string;
            started_at: string | null;
            starts_at: string | null;
            /** @enum {string} */
            status: "cancelled" | "finished" | "open" | "running";
            /** @description Rises with every change. Give it as `after`, with `wait`, to hear of the next. */
            version: number;
        };
        "obscura-tempora.UnavailableAction": components["schemas"]["obscura-tempora.unavailable_actions.AcceptTrade"] | components["schemas"]["obscura-tempora.unavailable_actions.Attack"] | components["schemas"]["obscura-tempora.unavailable_actions.Buy"] | components["schemas"]["obscura-tempora.unavailable_actions.CancelTrade"] | components["schemas"]["obscura-tempora.unavailable_actions.DeclineTrade"] | components["schemas"]["obscura-tempora.unavailable_actions.Defend"] | components["schemas"]["obscura-tempora.unavailable_actions.EndAttacks"] | components["schemas"]["obscura-tempora.unavailable_actions.EndReinforcements"] | components["schemas"]["obscura-tempora.unavailable_actions.EndTurn"] | components["schemas"]["obscura-tempora.unavailable_actions.Found"] | components["schemas"]["obscura-tempora.unavailable_actions.GiveWay"] | components["schemas"]["obscura-tempora.unavailable_actions.Improve"] | components["schemas"]["obscura-tempora.unavailable_actions.OfferTrade"] | components["schemas"]["obscura-tempora.unavailable_actions.OpenTrade"] | components["schemas"]["obscura-tempora.unavailable_actions.Pay"] | components["schemas"]["obscura-tempora.unavailable_actions.PlaceMoney"] | components["schemas"]["obscura-tempora.unavailable_actions.PlaceRest"] | components["schemas"]["obscura-tempora.unavailable_actions.Undo"];
        /** @description A version on a socket. */
        "obscura-tempora.VersionFrame": {
            /** @description The `id` of your `act` frame, whose move is now on disk. */
            ack?: string;
            /**
             * Format: date-time
             * @description When it was stored.
             */
            at: string;
            events: components["schemas"]["obscura-tempora.Event"][];
            /** @description In a stream, with the newest version. */
            match?: components["schemas"]["obscura-tempora.Match"];
            /**
             * Format: date-time
             * @description Beside `match`.
             */
            server_time?: string;
            version: number;
            /** @description True if an action of yours made this version, and else left out. */
            yours?: boolean;
        };
        "obscura-tempora.View": components["schemas"]["obscura-tempora.types.LandView"];
        /** @description Swap the two cards. On offer only if you hold the kind wanted. */
        "obscura-tempora.actions.AcceptTrade": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "accept_trade";
            /** @description For people. */
            label: string;
        };
        /** @description Discard a card to attack another player's town or abbey. */
        "obscura-tempora.actions.Attack": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "attack";
            /** @enum {string} */
            card: "bishop" | "catapult" | "militia" | "saracens";
            site: string;
            /** @description For people. */
            label: string;
            info: components["schemas"]["obscura-tempora.types.AttackInfo"];
        };
        /** @description Order a lot of things from the deck. They are drawn once the lot is paid for. */
        "obscura-tempora.actions.Buy": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "buy";
            count: number;
            /** @description For people. */
            label: string;
            info: components["schemas"]["obscura-tempora.types.CostInfo"];
        };
        /** @description Make no offer after all. It still counts as one of this turn's. */
        "obscura-tempora.actions.CancelTrade": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "cancel_trade";
            /** @description For people. */
            label: string;
        };
        /** @description Turn the offer down. */
        "obscura-tempora.actions.DeclineTrade": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "decline_trade";
            /** @description For people. */
            label: string;
        };
        /** @description Discard the card that cancels the attack. */
        "obscura-tempora.actions.Defend": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "defend";
            /** @enum {string} */
            card: "bishop" | "catapult" | "militia" | "saracens";
            /** @description For people. */
            label: string;
        };
        /** @description Stop attacking, and draw your income. */
        "obscura-tempora.actions.EndAttacks": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "end_attacks";
            /** @description For people. */
            label: string;
        };
        /** @description Stop buying and trading. */
        "obscura-tempora.actions.EndReinforcements": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "end_reinforcements";
            /** @description For people. */
            label: string;
        };
        /** @description Stop building. */
        "obscura-tempora.actions.EndTurn": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "end_turn";
            /** @description For people. */
            label: string;
        };
        /** @description Lay a town or an abbey from your hand. */
        "obscura-tempora.actions.Found": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "found";
            /** @enum {string} */
            card: "abbey" | "town";
            /** @description For people. */
            label: string;
        };
        /** @description Let the attack succeed. */
        "obscura-tempora.actions.GiveWay": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "give_way";
            /** @description For people. */
            label: string;
        };
        /** @description Add a port, market or wall to a town that you had when the turn began. */
        "obscura-tempora.actions.Improve": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "improve";
            /** @enum {string} */
            card: "market" | "port" | "wall";
            site: string;
            /** @description For people. */
            label: string;
        };
        /** @description Offer one of your things for one of another kind. */
        "obscura-tempora.actions.OfferTrade": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "offer_trade";
            /** @enum {string} */
            give: "abbey" | "bishop" | "catapult" | "market" | "militia" | "port" | "saracens" | "town" | "wall";
            /** @enum {string} */
            want: "abbey" | "bishop" | "catapult" | "market" | "militia" | "port" | "saracens" | "town" | "wall";
            /** @description For people. */
            label: string;
        };
        /** @description Name the player to whom you will make one of this turn's offers. */
        "obscura-tempora.actions.OpenTrade": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "open_trade";
            partner: number;
            /** @description For people. */
            label: string;
        };
        /** @description Discard one money card towards the lot. No change is given. */
        "obscura-tempora.actions.Pay": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pay";
            site: string;
            florins: number;
            /** @description For people. */
            label: string;
            info: components["schemas"]["obscura-tempora.types.PaymentInfo"];
        };
        /** @description Put one of the money cards just drawn or looted under a site. */
        "obscura-tempora.actions.PlaceMoney": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "place_money";
            site: string;
            florins: number;
            /** @description For people. */
            label: string;
        };
        /** @description Put all the money cards that are still unplaced under one site. */
        "obscura-tempora.actions.PlaceRest": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "place_rest";
            site: string;
            /** @description For people. */
            label: string;
        };
        /** @description Take back your last action. */
        "obscura-tempora.actions.Undo": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "undo";
            /** @description For people. */
            label: string;
        };
        /** @description `seat` takes an abbey, with its money. */
        "obscura-tempora.events.AbbeySeized": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "abbey_seized";
            seat: number;
            defender: number;
            site: string;
            cards: number[];
            /** @description For people. */
            text: string;
        };
        /** @description One of two other seats takes the other's abbey, with its money cards. */
        "obscura-tempora.events.AbbeySeizedUnseen": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "abbey_seized_unseen";
            seat: number;
            defender: number;
            site: string;
            count: number;
            /** @description For people. */
            text: string;
        };
        /** @description `seat` discards a card to attack. */
        "obscura-tempora.events.Attacked": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "attacked";
            seat: number;
            defender: number;
            site: string;
            /** @enum {string} */
            card: "bishop" | "catapult" | "militia" | "saracens";
            /** @description For people. */
            text: string;
        };
        /** @description Only the seat itself is told. */
        "obscura-tempora.events.AutoPlayed": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "auto_played";
            seat: number;
            /** @description For people. */
            text: string;
        };
        /** @description A deck's last card was drawn. `times` is 2 if that ends the game. */
        "obscura-tempora.events.DeckRanOut": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "deck_ran_out";
            /** @enum {string} */
            deck: "money" | "things";
            times: number;
            /** @description For people. */
            text: string;
        };
        /** @description The discards become the deck. `cards` lists them sorted: kinds of thing, or florins. */
        "obscura-tempora.events.DeckRenewed": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "deck_renewed";
            /** @enum {string} */
            deck: "money" | "things";
            cards: (("abbey" | "bishop" | "catapult" | "market" | "militia" | "port" | "saracens" | "town" | "wall") | number)[];
            /** @description For people. */
            text: string;
        };
        /** @description `defender` discards a card, which cancels the attack. */
        "obscura-tempora.events.Defended": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "defended";
            seat: number;
            defender: number;
            site: string;
            /** @enum {string} */
            card: "bishop" | "catapult" | "militia" | "saracens";
            /** @description For people. */
            text: string;
        };
        /** @description Another seat draws cards. */
        "obscura-tempora.events.DrawnUnseen": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "drawn_unseen";
            seat: number;
            /** @enum {string} */
            deck: "money" | "things";
            count: number;
            /** @description For people. */
            text: string;
        };
        /** @description A new town or abbey, which keeps the id `site` for good. */
        "obscura-tempora.events.Founded": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "founded";
            seat: number;
            /** @enum {string} */
            card: "abbey" | "town";
            site: string;
            /** @description For people. */
            text: string;
        };
        /** @description A town gets a port, market or wall. */
        "obscura-tempora.events.Improved": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "improved";
            seat: number;
            /** @enum {string} */
            card: "market" | "port" | "wall";
            site: string;
            /** @description For people. */
            text: string;
        };
        /** @description `seat` takes all of a town's money, which is unplaced at first. */
        "obscura-tempora.events.Looted": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "looted";
            seat: number;
            defender: number;
            site: string;
            cards: number[];
            /** @description For people. */
            text: string;
        };
        /** @description One of two other seats takes the money cards of the other's town. */
        "obscura-tempora.events.LootedUnseen": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "looted_unseen";
            seat: number;
            defender: number;
            site: string;
            count: number;
            /** @description For people. */
            text: string;
        };
        /** @description A seat names how many things it buys, and owes their price. */
        "obscura-tempora.events.LotOrdered": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "lot_ordered";
            seat: number;
            count: number;
            price: number;
            /** @description For people. */
            text: string;
        };
        "obscura-tempora.events.MatchEnded": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "match_ended";
            result: components["schemas"]["obscura-tempora.types.Result"];
            /** @description For people. */
            text: string;
        };
        "obscura-tempora.events.MatchStarted": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "match_started";
            /** @description For people. */
            text: string;
        };
        /** @description You draw money cards, which are unplaced at first. */
        "obscura-tempora.events.MoneyDrawn": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "money_drawn";
            seat: number;
            cards: number[];
            /** @description For people. */
            text: string;
        };
        /** @description A money card is discarded face up. `owed` is what is still to pay. */
        "obscura-tempora.events.MoneyPaid": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "money_paid";
            seat: number;
            site: string;
            florins: number;
            owed: number;
            /** @description For people. */
            text: string;
        };
        /** @description You put money cards under a site. */
        "obscura-tempora.events.MoneyPlaced": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "money_placed";
            seat: number;
            site: string;
            cards: number[];
            fills_castle: boolean;
            /** @description For people. */
            text: string;
        };
        /** @description Another seat puts money cards under a site. */
        "obscura-tempora.events.MoneyPlacedUnseen": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "money_placed_unseen";
            seat: number;
            site: string;
            count: number;
            /** @description For people. */
            text: string;
        };
        /** @description Only in the stored log: every viewer is told `deck_renewed` instead. */
        "obscura-tempora.events.MoneyReshuffled": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "money_reshuffled";
            order: number[];
            /** @description For people. */
            text: string;
        };
        /** @description The game is over, and all money is turned up. `florins` and `unplaced` are by seat. */
        "obscura-tempora.events.MoneyShown": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "money_shown";
            florins: number[];
            stacks: components["schemas"]["obscura-tempora.types.Stack"][];
            unplaced: number[][];
            /** @description For people. */
            text: string;
        };
        /** @description A town's port, market or wall is discarded. */
        "obscura-tempora.events.Razed": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "razed";
            seat: number;
            defender: number;
            site: string;
            /** @enum {string} */
            card: "market" | "port" | "wall";
            /** @description For people. */
            text: string;
        };
        /** @description A seat gets its castle and its first town. */
        "obscura-tempora.events.RealmGranted": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "realm_granted";
            seat: number;
            castle: string;
            town: string;
            /** @description For people. */
            text: string;
        };
        /** @description Saracens discard all of a town's money, face up. */
        "obscura-tempora.events.Sacked": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "sacked";
            seat: number;
            defender: number;
            site: string;
            cards: number[];
            /** @description For people. */
            text: string;
        };
        /** @description The seat's clock stands still until that moment. Null means that it runs again. */
        "obscura-tempora.events.SeatAway": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seat_away";
            seat: number;
            until: string | null;
            /** @description For people. */
            text: string;
        };
        "obscura-tempora.events.SeatLeft": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seat_left";
            seat: number;
            reason: string;
            /** @description For people. */
            text: string;
        };
        /** @description You draw things into your hand. */
        "obscura-tempora.events.ThingsDrawn": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "things_drawn";
            seat: number;
            cards: ("abbey" | "bishop" | "catapult" | "market" | "militia" | "port" | "saracens" | "town" | "wall")[];
            /** @description For people. */
            text: string;
        };
        /** @description Only in the stored log: every viewer is told `deck_renewed` instead. */
        "obscura-tempora.events.ThingsReshuffled": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "things_reshuffled";
            order: ("abbey" | "bishop" | "catapult" | "market" | "militia" | "port" | "saracens" | "town" | "wall")[];
            /** @description For people. */
            text: string;
        };
        "obscura-tempora.events.TimeReturned": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "time_returned";
            ms: number;
            /** @description For people. */
            text: string;
        };
        /** @description `seat` offers `give` for the partner's `want`. */
        "obscura-tempora.events.TradeOffered": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "trade_offered";
            seat: number;
            partner: number;
            /** @enum {string} */
            give: "abbey" | "bishop" | "catapult" | "market" | "militia" | "port" | "saracens" | "town" | "wall";
            /** @enum {string} */
            want: "abbey" | "bishop" | "catapult" | "market" | "militia" | "port" | "saracens" | "town" | "wall";
            /** @description For people. */
            text: string;
        };
        /** @description An offer between two other seats. */
        "obscura-tempora.events.TradeOfferedUnseen": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "trade_offered_unseen";
            seat: number;
            partner: number;
            /** @description For people. */
            text: string;
        };
        /** @description A seat uses one of its turn's offers on `partner`. */
        "obscura-tempora.events.TradeOpened": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "trade_opened";
            seat: number;
            partner: number;
            /** @description For people. */
            text: string;
        };
        /** @description `seat` declines an offer, or cancels the trade that it opened. */
        "obscura-tempora.events.TradeRefused": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "trade_refused";
            seat: number;
            /** @description For people. */
            text: string;
        };
        /** @description `seat` hands over `give` and gets `want`. */
        "obscura-tempora.events.Traded": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "traded";
            seat: number;
            partner: number;
            /** @enum {string} */
            give: "abbey" | "bishop" | "catapult" | "market" | "militia" | "port" | "saracens" | "town" | "wall";
            /** @enum {string} */
            want: "abbey" | "bishop" | "catapult" | "market" | "militia" | "port" | "saracens" | "town" | "wall";
            /** @description For people. */
            text: string;
        };
        /** @description Two other seats swap a card each. */
        "obscura-tempora.events.TradedUnseen": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "traded_unseen";
            seat: number;
            partner: number;
            /** @description For people. */
            text: string;
        };
        /** @description A seat's turn begins. */
        "obscura-tempora.events.TurnBegan": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "turn_began";
            seat: number;
            round: number;
            /** @description For people. */
            text: string;
        };
        /** @description The events of `version` no longer count. */
        "obscura-tempora.events.Undone": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "undone";
            seat: number;
            version: number;
            /** @description For people. */
            text: string;
        };
        "obscura-tempora.posted.LandOptions": {
            /**
             * @description The buildings and weapons that each player starts with. If left out: `0`.
             * @enum {integer}
             */
            opening_hand?: 0 | 3;
        };
        /** @description Swap the two cards. On offer only if you hold the kind wanted. */
        "obscura-tempora.posted_actions.AcceptTrade": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "accept_trade";
            /** @description For people. */
            label?: string;
        };
        /** @description Discard a card to attack another player's town or abbey. */
        "obscura-tempora.posted_actions.Attack": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "attack";
            /** @enum {string} */
            card: "bishop" | "catapult" | "militia" | "saracens";
            site: string;
            /** @description For people. */
            label?: string;
            info?: components["schemas"]["obscura-tempora.types.AttackInfo"];
        };
        /** @description Order a lot of things from the deck. They are drawn once the lot is paid for. */
        "obscura-tempora.posted_actions.Buy": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "buy";
            count: number;
            /** @description For people. */
            label?: string;
            info?: components["schemas"]["obscura-tempora.types.CostInfo"];
        };
        /** @description Make no offer after all. It still counts as one of this turn's. */
        "obscura-tempora.posted_actions.CancelTrade": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "cancel_trade";
            /** @description For people. */
            label?: string;
        };
        /** @description Turn the offer down. */
        "obscura-tempora.posted_actions.DeclineTrade": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "decline_trade";
            /** @description For people. */
            label?: string;
        };
        /** @description Discard the card that cancels the attack. */
        "obscura-tempora.posted_actions.Defend": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "defend";
            /** @enum {string} */
            card: "bishop" | "catapult" | "militia" | "saracens";
            /** @description For people. */
            label?: string;
        };
        /** @description Stop attacking, and draw your income. */
        "obscura-tempora.posted_actions.EndAttacks": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "end_attacks";
            /** @description For people. */
            label?: string;
        };
        /** @description Stop buying and trading. */
        "obscura-tempora.posted_actions.EndReinforcements": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "end_reinforcements";
            /** @description For people. */
            label?: string;
        };
        /** @description Stop building. */
        "obscura-tempora.posted_actions.EndTurn": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "end_turn";
            /** @description For people. */
            label?: string;
        };
        /** @description Lay a town or an abbey from your hand. */
        "obscura-tempora.posted_actions.Found": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "found";
            /** @enum {string} */
            card: "abbey" | "town";
            /** @description For people. */
            label?: string;
        };
        /** @description Let the attack succeed. */
        "obscura-tempora.posted_actions.GiveWay": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "give_way";
            /** @description For people. */
            label?: string;
        };
        /** @description Add a port, market or wall to a town that you had when the turn began. */
        "obscura-tempora.posted_actions.Improve": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "improve";
            /** @enum {string} */
            card: "market" | "port" | "wall";
            site: string;
            /** @description For people. */
            label?: string;
        };
        /** @description Offer one of your things for one of another kind. */
        "obscura-tempora.posted_actions.OfferTrade": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "offer_trade";
            /** @enum {string} */
            give: "abbey" | "bishop" | "catapult" | "market" | "militia" | "port" | "saracens" | "town" | "wall";
            /** @enum {string} */
            want: "abbey" | "bishop" | "catapult" | "market" | "militia" | "port" | "saracens" | "town" | "wall";
            /** @description For people. */
            label?: string;
        };
        /** @description Name the player to whom you will make one of this turn's offers. */
        "obscura-tempora.posted_actions.OpenTrade": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "open_trade";
            partner: number;
            /** @description For people. */
            label?: string;
        };
        /** @description Discard one money card towards the lot. No change is given. */
        "obscura-tempora.posted_actions.Pay": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pay";
            site: string;
            florins: number;
            /** @description For people. */
            label?: string;
            info?: components["schemas"]["obscura-tempora.types.PaymentInfo"];
        };
        /** @description Put one of the money cards just drawn or looted under a site. */
        "obscura-tempora.posted_actions.PlaceMoney": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "place_money";
            site: string;
            florins: number;
            /** @description For people. */
            label?: string;
        };
        /** @description Put all the money cards that are still unplaced under one site. */
        "obscura-tempora.posted_actions.PlaceRest": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "place_rest";
            site: string;
            /** @description For people. */
            label?: string;
        };
        /** @description Take back your last action. */
        "obscura-tempora.posted_actions.Undo": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "undo";
            /** @description For people. */
            label?: string;
        };
        /** @description `partner` accepts or declines, and is asked even if it lacks the kind wanted. */
        "obscura-tempora.types.AnsweringTrade": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "answering_trade";
            seat: number;
            partner: number;
        };
        "obscura-tempora.types.AttackInfo": {
            /** @enum {string} */
            defence: "bishop" | "catapult" | "militia" | "saracens";
            defender: number;
        };
        /** @description The seat may attack. It is asked while it holds any card. */
        "obscura-tempora.types.Attacking": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "attacking";
            seat: number;
        };
        /**
         * @description What `card` does to a `target` if nobody defends. It destroys those of `razes` that stand there.
         *
         *     The site's money is `kept` by its owner, `sacked` (discarded), `looted` by the attacker, or `seized` with the site.
         */
        "obscura-tempora.types.Blow": {
            /** @enum {string} */
            card: "bishop" | "catapult" | "militia" | "saracens";
            /** @enum {string} */
            target: "abbey" | "open_town" | "walled_town";
            razes: ("market" | "port" | "wall")[];
            /** @enum {string} */
            money: "kept" | "looted" | "sacked" | "seized";
        };
        /** @description The seat may lay buildings. It is asked while it holds any card. */
        "obscura-tempora.types.Building": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "building";
            seat: number;
        };
        "obscura-tempora.types.Catalogue": {
            blows: components["schemas"]["obscura-tempora.types.Blow"][];
            defences: {
                /** @enum {string} */
                bishop?: "bishop" | "catapult" | "militia" | "saracens";
                /** @enum {string} */
                catapult?: "bishop" | "catapult" | "militia" | "saracens";
                /** @enum {string} */
                militia?: "bishop" | "catapult" | "militia" | "saracens";
                /** @enum {string} */
                saracens?: "bishop" | "catapult" | "militia" | "saracens";
            };
            goals: components["schemas"]["obscura-tempora.types.Goal"][];
            money: components["schemas"]["obscura-tempora.types.MoneyCards"][];
            offers_per_turn: number;
            purchases_per_turn: number;
            starting_money_cards: number;
            thing_price: number;
            things: {
                abbey?: number;
                bishop?: number;
                catapult?: number;
                market?: number;
                militia?: number;
                port?: number;
                saracens?: number;
                town?: number;
                wall?: number;
            };
        };
        "obscura-tempora.types.Components": {
            starting_money_cards: number;
            thing_price: number;
            purchases_per_turn: number;
            offers_per_turn: number;
            goals: components["schemas"]["obscura-tempora.types.Goal"][];
            money: components["schemas"]["obscura-tempora.types.MoneyCards"][];
            things: {
                abbey?: number;
                bishop?: number;
                catapult?: number;
                market?: number;
                militia?: number;
                port?: number;
                saracens?: number;
                town?: number;
                wall?: number;
            };
        };
        "obscura-tempora.types.CostInfo": {
            cost: number;
        };
        /** @description `card` attacks `site`. `defender` is asked if it holds any card, even if none can defend. */
        "obscura-tempora.types.Defending": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "defending";
            seat: number;
            defender: number;
            site: string;
            /** @enum {string} */
            card: "bishop" | "catapult" | "militia" | "saracens";
        };
        /** @description The seat draws a money card for each castle, town, market, port and abbey that it has. */
        "obscura-tempora.types.DrawingIncome": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "drawing_income";
            seat: number;
        };
        "obscura-tempora.types.Goal": {
            players: number;
            florins: number;
        };
        "obscura-tempora.types.LandOptions": {
            /**
             * @description The buildings and weapons that each player starts with.
             * @enum {integer}
             */
            opening_hand: 0 | 3;
        };
        /** @description `realms` is by seat. `things_bought`, `offers_made`, `owed` and `castle_filled` are of the current turn. */
        "obscura-tempora.types.LandView": {
            goal: number;
            round: number;
            active: number;
            realms: components["schemas"]["obscura-tempora.types.RealmView"][];
            things: components["schemas"]["obscura-tempora.types.ThingSupply"];
            money: components["schemas"]["obscura-tempora.types.MoneySupply"];
            things_bought: number;
            offers_made: number;
            owed: number;
            castle_filled: boolean;
            trade: components["schemas"]["obscura-tempora.types.TradeView"] | null;
            money_shown: boolean;
        };
        "obscura-tempora.types.MoneyCards": {
            florins: number;
            copies: number;
        };
        /** @description The money deck, and its discards with the latest last. */
        "obscura-tempora.types.MoneySupply": {
            deck_count: number;
            discards: number[];
            times_run_out: number;
        };
        /** @description The seat's turn begins, and it draws a thing. */
        "obscura-tempora.types.NextTurn": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "next_turn";
            seat: number;
        };
        /** @description The seat names the kind that it gives and the kind that it wants. */
        "obscura-tempora.types.OfferingTrade": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "offering_trade";
            seat: number;
            partner: number;
        };
        /** @description The seat pays card by card until it owes nothing, then draws `count` things. */
        "obscura-tempora.types.Paying": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "paying";
            seat: number;
            count: number;
        };
        "obscura-tempora.types.PaymentInfo": {
            overpaid: number;
            owed_after: number;
        };
        /** @description The seat puts its income under its towns and abbeys, and at most one card under its castle. */
        "obscura-tempora.types.PlacingIncome": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "placing_income";
            seat: number;
        };
        /** @description The seat shares looted money out among its towns. */
        "obscura-tempora.types.PlacingLoot": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "placing_loot";
            seat: number;
        };
        /** @description What one seat has. `income` counts money cards a turn; `unplaced` is money just drawn or looted. */
        "obscura-tempora.types.RealmView": {
            sites: components["schemas"]["obscura-tempora.types.SiteView"][];
            income: number;
            hand_count: number;
            hand: ("abbey" | "bishop" | "catapult" | "market" | "militia" | "port" | "saracens" | "town" | "wall")[] | null;
            unplaced_count: number;
            unplaced: number[] | null;
            florins: number | null;
        };
        /** @description The seat may buy things and trade them. */
        "obscura-tempora.types.Reinforcing": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "reinforcing";
            seat: number;
        };
        /** @description Ends the match. Ranks count from 1, and are None for a match that was called off. */
        "obscura-tempora.types.Result": {
            ranks: number[] | null;
            scores: number[];
            reason: string;
        };
        /** @description Castles, towns, starting money and opening hands are dealt. */
        "obscura-tempora.types.SettingUp": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "setting_up";
        };
        /** @description A castle, town or abbey. Until the end only its owner gets `money`. `is_new` means founded this turn. */
        "obscura-tempora.types.SiteView": {
            id: string;
            /** @enum {string} */
            kind: "abbey" | "castle" | "town";
            improvements: ("market" | "port" | "wall")[];
            is_new: boolean;
            money_count: number;
            money: number[] | null;
        };
        /** @description The money cards under a site. */
        "obscura-tempora.types.Stack": {
            site: string;
            cards: number[];
        };
        /** @description A trade as its offerer puts it. */
        "obscura-tempora.types.Terms": {
            /** @enum {string} */
            give: "abbey" | "bishop" | "catapult" | "market" | "militia" | "port" | "saracens" | "town" | "wall";
            /** @enum {string} */
            want: "abbey" | "bishop" | "catapult" | "market" | "militia" | "port" | "saracens" | "town" | "wall";
        };
        /** @description The things deck, and its discards with the latest last. */
        "obscura-tempora.types.ThingSupply": {
            deck_count: number;
            discards: ("abbey" | "bishop" | "catapult" | "market" | "militia" | "port" | "saracens" | "town" | "wall")[];
            times_run_out: number;
        };
        /** @description The offer that `partner` has to answer. `terms` is null for all but its two parties. */
        "obscura-tempora.types.TradeView": {
            partner: number;
            terms: components["schemas"]["obscura-tempora.types.Terms"] | null;
        };
        /** @description Swap the two cards. On offer only if you hold the kind wanted. */
        "obscura-tempora.unavailable_actions.AcceptTrade": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "accept_trade";
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Discard a card to attack another player's town or abbey. */
        "obscura-tempora.unavailable_actions.Attack": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "attack";
            /** @enum {string} */
            card: "bishop" | "catapult" | "militia" | "saracens";
            site: string;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Order a lot of things from the deck. They are drawn once the lot is paid for. */
        "obscura-tempora.unavailable_actions.Buy": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "buy";
            count: number;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Make no offer after all. It still counts as one of this turn's. */
        "obscura-tempora.unavailable_actions.CancelTrade": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "cancel_trade";
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Turn the offer down. */
        "obscura-tempora.unavailable_actions.DeclineTrade": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "decline_trade";
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Discard the card that cancels the attack. */
        "obscura-tempora.unavailable_actions.Defend": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "defend";
            /** @enum {string} */
            card: "bishop" | "catapult" | "militia" | "saracens";
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Stop attacking, and draw your income. */
        "obscura-tempora.unavailable_actions.EndAttacks": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "end_attacks";
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Stop buying and trading. */
        "obscura-tempora.unavailable_actions.EndReinforcements": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "end_reinforcements";
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Stop building. */
        "obscura-tempora.unavailable_actions.EndTurn": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "end_turn";
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Lay a town or an abbey from your hand. */
        "obscura-tempora.unavailable_actions.Found": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "found";
            /** @enum {string} */
            card: "abbey" | "town";
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Let the attack succeed. */
        "obscura-tempora.unavailable_actions.GiveWay": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "give_way";
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Add a port, market or wall to a town that you had when the turn began. */
        "obscura-tempora.unavailable_actions.Improve": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "improve";
            /** @enum {string} */
            card: "market" | "port" | "wall";
            site: string;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Offer one of your things for one of another kind. */
        "obscura-tempora.unavailable_actions.OfferTrade": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "offer_trade";
            /** @enum {string} */
            give: "abbey" | "bishop" | "catapult" | "market" | "militia" | "port" | "saracens" | "town" | "wall";
            /** @enum {string} */
            want: "abbey" | "bishop" | "catapult" | "market" | "militia" | "port" | "saracens" | "town" | "wall";
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Name the player to whom you will make one of this turn's offers. */
        "obscura-tempora.unavailable_actions.OpenTrade": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "open_trade";
            partner: number;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Discard one money card towards the lot. No change is given. */
        "obscura-tempora.unavailable_actions.Pay": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pay";
            site: string;
            florins: number;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Put one of the money cards just drawn or looted under a site. */
        "obscura-tempora.unavailable_actions.PlaceMoney": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "place_money";
            site: string;
            florins: number;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Put all the money cards that are still unplaced under one site. */
        "obscura-tempora.unavailable_actions.PlaceRest": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "place_rest";
            site: string;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Take back your last action. */
        "obscura-tempora.unavailable_actions.Undo": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "undo";
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        "orc-pour-les-braves.Action": components["schemas"]["orc-pour-les-braves.actions.Demand"] | components["schemas"]["orc-pour-les-braves.actions.Desert"] | components["schemas"]["orc-pour-les-braves.actions.Hire"] | components["schemas"]["orc-pour-les-braves.actions.NameChampion"] | components["schemas"]["orc-pour-les-braves.actions.NamePeople"] | components["schemas"]["orc-pour-les-braves.actions.Pass"] | components["schemas"]["orc-pour-les-braves.actions.PlanDesertions"] | components["schemas"]["orc-pour-les-braves.actions.PlanRecruitments"] | components["schemas"]["orc-pour-les-braves.actions.Raid"] | components["schemas"]["orc-pour-les-braves.actions.Ready"] | components["schemas"]["orc-pour-les-braves.actions.Recruit"] | components["schemas"]["orc-pour-les-braves.actions.Undo"];
        "orc-pour-les-braves.Catalogue": components["schemas"]["orc-pour-les-braves.types.Catalogue"];
        "orc-pour-les-braves.Components": {
            /** @description The game's page in the manual describes it. */
            catalogue: components["schemas"]["orc-pour-les-braves.Catalogue"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "orc-pour-les-braves";
            hash: string;
        };
        "orc-pour-les-braves.Entry": components["schemas"]["stored.StoredEntry"];
        "orc-pour-les-braves.Event": components["schemas"]["orc-pour-les-braves.events.BattleBegan"] | components["schemas"]["orc-pour-les-braves.events.CardTaken"] | components["schemas"]["orc-pour-les-braves.events.CardsDealt"] | components["schemas"]["orc-pour-les-braves.events.ChampionNamed"] | components["schemas"]["orc-pour-les-braves.events.ChoiceSealed"] | components["schemas"]["orc-pour-les-braves.events.CommandosKept"] | components["schemas"]["orc-pour-les-braves.events.DesertionPlaced"] | components["schemas"]["orc-pour-les-braves.events.GiantsQuarrelled"] | components["schemas"]["orc-pour-les-braves.events.MercenariesHired"] | components["schemas"]["orc-pour-les-braves.events.PilesHandedOut"] | components["schemas"]["orc-pour-les-braves.events.PlacementReturned"] | components["schemas"]["orc-pour-les-braves.events.PlacementsPlanned"] | components["schemas"]["orc-pour-les-braves.events.PlansOpened"] | components["schemas"]["orc-pour-les-braves.events.PointsScored"] | components["schemas"]["orc-pour-les-braves.events.RecruitmentPlaced"] | components["schemas"]["orc-pour-les-braves.events.RoundBegan"] | components["schemas"]["orc-pour-les-braves.events.SeatPassed"] | components["schemas"]["orc-pour-les-braves.events.SeatReady"] | components["schemas"]["orc-pour-les-braves.events.SpyDiscarded"] | components["schemas"]["orc-pour-les-braves.events.StackRaided"] | components["schemas"]["orc-pour-les-braves.events.StacksLaid"] | components["schemas"]["orc-pour-les-braves.events.StacksTurned"] | components["schemas"]["orc-pour-les-braves.events.StartCardTurned"] | components["schemas"]["orc-pour-les-braves.events.MatchStarted"] | components["schemas"]["orc-pour-les-braves.events.SeatLeft"] | components["schemas"]["orc-pour-les-braves.events.Undone"] | components["schemas"]["orc-pour-les-braves.events.TimeReturned"] | components["schemas"]["orc-pour-les-braves.events.SeatAway"] | components["schemas"]["orc-pour-les-braves.events.AutoPlayed"] | components["schemas"]["orc-pour-les-braves.events.MatchEnded"];
        /** @description A match as one viewer may see it. */
        "orc-pour-les-braves.Match": {
            actions: components["schemas"]["orc-pour-les-braves.Action"][];
            /** @description Time away stops a player's clock. Never with a live clock. */
            allow_away: boolean;
            /** @description Actions can be taken back, where the game lets them. */
            allow_undo: boolean;
            /**
             * Format: date-time
             * @description When this version was stored.
             */
            at: string;
            clock: components["schemas"]["ClockSetting"];
            /** @description Null for a bot. */
            clocks: (components["schemas"]["SeatClock"] | null)[];
            /** @description The operator has stopped all clocks. */
            clocks_frozen: boolean;
            /** @description The hash of the match's components. */
            components: string;
            /** @description Yours if your clock runs, else the earliest. */
            deadline: string | null;
            /** @description Names the question now put to you. */
            decision: string | null;
            forked_from: components["schemas"]["ForkPoint"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "orc-pour-les-braves";
            /** @description After the end: the record's last hash. */
            head: string | null;
            id: string;
            /** @enum {string} */
            latest_status: "finished" | "running";
            /** @description Differs from `version` when looking back. */
            latest_version: number;
            live: boolean;
            /** @description What texts call each seat, bots included. */
            names: string[];
            /** @description When the game's own timer moves the match on. */
            next_tick_at: string | null;
            /** @description You may act, but nobody waits for you. */
            optional: boolean;
            options: components["schemas"]["orc-pour-les-braves.Options"];
            private: boolean;
            rated: boolean;
            /** @description Its `reason` is the game's own, `resignation`, `timeout` or `aborted`. */
            result: components["schemas"]["MatchResult"] | null;
            /** @description Yours; null for a spectator. */
            seat: number | null;
            seats: components["schemas"]["MatchSeat"][];
            seed_chosen: boolean;
            /** @description The SHA-256 of the seed that the record will show. */
            seed_hash: string;
            /** @enum {string} */
            status: "finished" | "running";
            /** @description Still to be played, the current first. */
            steps: components["schemas"]["orc-pour-les-braves.Step"][];
            to_act: number[];
            version: number;
            /** @description What you may know. */
            view: components["schemas"]["orc-pour-les-braves.View"];
            /** @description Left out if there are none. */
            warnings?: components["schemas"]["Warning"][];
        };
        "orc-pour-les-braves.MatchVersion": {
            /**
             * Format: date-time
             * @description When it was stored.
             */
            at: string;
            events: components["schemas"]["orc-pour-les-braves.Event"][];
            /** @description In a stream, with the newest version. */
            match?: components["schemas"]["orc-pour-les-braves.Match"];
            /**
             * Format: date-time
             * @description Beside `match`.
             */
            server_time?: string;
            version: number;
            /** @description True if an action of yours made this version, and else left out. */
            yours?: boolean;
        };
        "orc-pour-les-braves.NewMatch": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "orc-pour-les-braves";
            /** @description As `GET /v1/games` lists them. */
            options?: components["schemas"]["orc-pour-les-braves.PostedOptions"] | null;
            /** @description By default, three days a decision. */
            clock?: components["schemas"]["Clock"] | null;
            /** @description With false, no action can be taken back. */
            allow_undo?: boolean;
            /** @description With false, time away stops no clock. It never stops a live one. */
            allow_away?: boolean;
            /**
             * @description In seat order: a player's id, or `bot:` and a level.
             * @example [
             *       "p-2222222222222222",
             *       "bot:easy"
             *     ]
             */
            seats: string[];
            /** @description If left out: `false`. */
            rated?: boolean;
            /** @description If left out: `false`. */
            private?: boolean;
            /** @description Seats players whom a block keeps apart. If left out: `false`. */
            despite_blocks?: boolean;
            /** @description Yours. It stays in the record, and is public with it. */
            metadata?: {
                [key: string]: unknown;
            } | null;
        };
        "orc-pour-les-braves.NewTable": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "orc-pour-les-braves";
            /** @description As `GET /v1/games` lists them. */
            options?: components["schemas"]["orc-pour-les-braves.PostedOptions"] | null;
            /** @description By default, three days a decision. */
            clock?: components["schemas"]["Clock"] | null;
            /** @description With false, no action can be taken back. */
            allow_undo?: boolean;
            /** @description With false, time away stops no clock. It never stops a live one. */
            allow_away?: boolean;
            /**
             * @description In seat order: `me`, `open`, `bot:` and a level, or the id of a player to challenge.
             * @example [
             *       "me",
             *       "bot:easy"
             *     ]
             */
            seats: string[];
            /** @description If left out: `false`. */
            rated?: boolean;
            /** @description Joined by invitation code, and hidden from strangers. If left out: `false`. */
            private?: boolean;
            /** @description Shuffles the seats when the table starts. If left out: `false`. */
            random_seating?: boolean;
            /** @description Makes chance repeatable. */
            seed?: string | null;
            fork?: components["schemas"]["Fork"] | null;
        };
        "orc-pour-les-braves.NewTicket": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "orc-pour-les-braves";
            /** @description As `GET /v1/games` lists them. */
            options?: components["schemas"]["orc-pour-les-braves.PostedOptions"] | null;
            /** @description By default, three days a decision. */
            clock?: components["schemas"]["Clock"] | null;
            /** @description With false, no action can be taken back. */
            allow_undo?: boolean;
            /** @description With false, time away stops no clock. It never stops a live one. */
            allow_away?: boolean;
            /** @description The number of seats. */
            players: number;
            /** @description Bots take the empty seats after this wait. */
            bots_after_s?: number | null;
            /**
             * @description Their level; `easy` by default.
             * @enum {string}
             */
            bot?: "random" | "easy" | "hard";
        };
        "orc-pour-les-braves.NewTournament": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "orc-pour-les-braves";
            /** @description As `GET /v1/games` lists them. */
            options?: components["schemas"]["orc-pour-les-braves.PostedOptions"] | null;
            /** @description By default, three days a decision. */
            clock?: components["schemas"]["Clock"] | null;
            /** @description With false, no action can be taken back. */
            allow_undo?: boolean;
            /** @description With true, time away stops slow clocks, and so holds up the round. If left out: `false`. */
            allow_away?: boolean;
            /** @example The winter cup */
            name: string;
            /** @enum {string} */
            format: "swiss" | "round_robin" | "knockout" | "arena";
            /** @description The size of a table. */
            players: number;
            /** @description Of a Swiss. By default, enough for the field. */
            rounds?: number | null;
            /** @description If left out: `false`. */
            rated?: boolean;
            /** @description Joined by invitation code, and hidden from strangers. If left out: `false`. */
            private?: boolean;
            /**
             * Format: date-time
             * @description Without it, the host starts the tournament.
             */
            starts_at?: string | null;
            /** @description At its start, the next of the series opens. */
            repeat_every_s?: number | null;
            /** @description Between rounds; in an arena, between a player's matches. If left out: `0`. */
            break_s?: number;
            /** @description For how long an arena pairs. An hour by default. */
            duration_s?: number | null;
            /** @description The size of the field. */
            max_players?: number | null;
        };
        "orc-pour-les-braves.Options": components["schemas"]["orc-pour-les-braves.types.OrcOptions"];
        "orc-pour-les-braves.PostedAction": components["schemas"]["orc-pour-les-braves.posted_actions.Demand"] | components["schemas"]["orc-pour-les-braves.posted_actions.Desert"] | components["schemas"]["orc-pour-les-braves.posted_actions.Hire"] | components["schemas"]["orc-pour-les-braves.posted_actions.NameChampion"] | components["schemas"]["orc-pour-les-braves.posted_actions.NamePeople"] | components["schemas"]["orc-pour-les-braves.posted_actions.Pass"] | components["schemas"]["orc-pour-les-braves.posted_actions.PlanDesertions"] | components["schemas"]["orc-pour-les-braves.posted_actions.PlanRecruitments"] | components["schemas"]["orc-pour-les-braves.posted_actions.Raid"] | components["schemas"]["orc-pour-les-braves.posted_actions.Ready"] | components["schemas"]["orc-pour-les-braves.posted_actions.Recruit"] | components["schemas"]["orc-pour-les-braves.posted_actions.Undo"];
        "orc-pour-les-braves.PostedOptions": components["schemas"]["orc-pour-les-braves.posted.OrcOptions"];
        /** @description The whole record of a finished match, as `meadhall verify` reads it. */
        "orc-pour-les-braves.Record": {
            components: components["schemas"]["orc-pour-les-braves.StoredComponents"];
            entries: components["schemas"]["orc-pour-les-braves.Entry"][];
            format: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "orc-pour-les-braves";
            /** @description The hash of the last entry. */
            head: string;
            id: string;
            result: components["schemas"]["MatchResult"];
            seats: components["schemas"]["Holder"][];
            seed: string;
            seed_hash: string;
        };
        "orc-pour-les-braves.Step": components["schemas"]["orc-pour-les-braves.types.CountingGiants"] | components["schemas"]["orc-pour-les-braves.types.DealingLap"] | components["schemas"]["orc-pour-les-braves.types.DealingLive"] | components["schemas"]["orc-pour-les-braves.types.Fighting"] | components["schemas"]["orc-pour-les-braves.types.GettingReady"] | components["schemas"]["orc-pour-les-braves.types.Hiring"] | components["schemas"]["orc-pour-les-braves.types.NamingChampion"] | components["schemas"]["orc-pour-les-braves.types.NamingPeople"] | components["schemas"]["orc-pour-les-braves.types.NextRound"] | components["schemas"]["orc-pour-les-braves.types.Planning"] | components["schemas"]["orc-pour-les-braves.types.Raiding"] | components["schemas"]["orc-pour-les-braves.types.Spying"];
        "orc-pour-les-braves.StoredComponents": components["schemas"]["orc-pour-les-braves.types.Components"];
        "orc-pour-les-braves.Table": {
            /** @description Time away stops a player's clock. Never with a live clock. */
            allow_away: boolean;
            /** @description Actions can be taken back, where the game lets them. */
            allow_undo: boolean;
            clock: components["schemas"]["ClockSetting"];
            /** Format: date-time */
            created_at: string;
            /** @description While it is open. */
            expires_at: string | null;
            fork: components["schemas"]["ForkPoint"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "orc-pour-les-braves";
            host: string;
            id: string;
            /** @description That of a private table, while it is open. */
            invitation_code: string | null;
            live: boolean;
            /** @description The match's id, once it can be played. */
            match: string | null;
            /** @description The match's path, once it can be played. */
            match_url: string | null;
            options: components["schemas"]["orc-pour-les-braves.Options"];
            private: boolean;
            random_seating: boolean;
            rated: boolean;
            /** @description Why it was cancelled: `host_left`, `declined`, `expired` or `start_failed`. */
            reason: string | null;
            /** @description The id of the match before. */
            rematch_of: string | null;
            /** @description The caller's. */
            seat: number | null;
            seats: components["schemas"]["LobbySeat"][];
            seed_chosen: boolean;
            /** @enum {string} */
            status: "cancelled" | "open" | "started";
        };
        "orc-pour-les-braves.Ticket": {
            /** @description Time away stops a player's clock. Never with a live clock. */
            allow_away: boolean;
            /** @description Actions can be taken back, where the game lets them. */
            allow_undo: boolean;
            /** @description The level of the bots, if any are wanted. */
            bot: string | null;
            bots_after_s: number | null;
            clock: components["schemas"]["ClockSetting"];
            /** Format: date-time */
            created_at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "orc-pour-les-braves";
            id: string;
            live: boolean;
            /** @description The match's id, once it can be played. */
            match: string | null;
            /** @description The match's path, once it can be played. */
            match_url: string | null;
            options: components["schemas"]["orc-pour-les-braves.Options"];
            players: number;
            private: boolean;
            rated: boolean;
            /** @description Why it was cancelled: `withdrawn`, `lapsed` or `start_failed`. */
            reason: string | null;
            /** @enum {string} */
            status: "cancelled" | "matched" | "waiting";
        };
        "orc-pour-les-braves.Tournament": {
            /** @description Time away stops a player's clock. Never with a live clock. */
            allow_away: boolean;
            /** @description Actions can be taken back, where the game lets them. */
            allow_undo: boolean;
            break_s: number;
            clock: components["schemas"]["ClockSetting"];
            /** Format: date-time */
            created_at: string;
            duration_s: number | null;
            ended_at: string | null;
            /** @description When an arena stops pairing. */
            ends_at: string | null;
            /** @description Without those who have left. */
            entrants: number;
            /** @enum {string} */
            format: "arena" | "knockout" | "round_robin" | "swiss";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "orc-pour-les-braves";
            host: string;
            host_name: string;
            id: string;
            invitation_code: string | null;
            live: boolean;
            max_players: number;
            /** @description Null unless the caller has joined. */
            me: components["schemas"]["OwnPlace"] | null;
            name: string;
            /** @description The id of the next of its series. */
            next: string | null;
            /** @description During a break. */
            next_round_at: string | null;
            options: components["schemas"]["orc-pour-les-braves.Options"];
            paused: boolean;
            /** @description The size of a table. */
            players: number;
            private: boolean;
            rated: boolean;
            /** @description Why it ended early: `too_few_players`, `host`, `operator` or `expired`. */
            reason: string | null;
            repeat_every_s: number | null;
            /** @description The latest that has been paired; 0 before the first. */
            round: number;
            /** @description How many there will be, where that is known. */
            rounds: number | null;
            /** @description Of the pairing. */
            seed: string;
            started_at: string | null;
            starts_at: string | null;
            /** @enum {string} */
            status: "cancelled" | "finished" | "open" | "running";
            /** @description Rises with every change. Give it as `after`, with `wait`, to hear of the next. */
            version: number;
        };
        "orc-pour-les-braves.UnavailableAction": components["schemas"]["orc-pour-les-braves.unavailable_actions.Demand"] | components["schemas"]["orc-pour-les-braves.unavailable_actions.Desert"] | components["schemas"]["orc-pour-les-braves.unavailable_actions.Hire"] | components["schemas"]["orc-pour-les-braves.unavailable_actions.NameChampion"] | components["schemas"]["orc-pour-les-braves.unavailable_actions.NamePeople"] | components["schemas"]["orc-pour-les-braves.unavailable_actions.Pass"] | components["schemas"]["orc-pour-les-braves.unavailable_actions.PlanDesertions"] | components["schemas"]["orc-pour-les-braves.unavailable_actions.PlanRecruitments"] | components["schemas"]["orc-pour-les-braves.unavailable_actions.Raid"] | components["schemas"]["orc-pour-les-braves.unavailable_actions.Ready"] | components["schemas"]["orc-pour-les-braves.unavailable_actions.Recruit"] | components["schemas"]["orc-pour-les-braves.unavailable_actions.Undo"];
        /** @description A version on a socket. */
        "orc-pour-les-braves.VersionFrame": {
            /** @description The `id` of your `act` frame, whose move is now on disk. */
            ack?: string;
            /**
             * Format: date-time
             * @description When it was stored.
             */
            at: string;
            events: components["schemas"]["orc-pour-les-braves.Event"][];
            /** @description In a stream, with the newest version. */
            match?: components["schemas"]["orc-pour-les-braves.Match"];
            /**
             * Format: date-time
             * @description Beside `match`.
             */
            server_time?: string;
            version: number;
            /** @description True if an action of yours made this version, and else left out. */
            yours?: boolean;
        };
        "orc-pour-les-braves.View": components["schemas"]["orc-pour-les-braves.types.RealmView"];
        /** @description With a spy, take one card of a kind from another seat's army. */
        "orc-pour-les-braves.actions.Demand": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "demand";
            seat: number;
            kind: string;
            /** @description For people. */
            label: string;
        };
        /** @description Cancel the top card of a pile in a live deal. Refused if that card has been covered since. */
        "orc-pour-les-braves.actions.Desert": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "desert";
            pile: number;
            card: number;
            /** @description For people. */
            label: string;
        };
        /** @description Choose in secret the mercenaries that join your stack: their kinds, sorted. An empty list adds none. */
        "orc-pour-les-braves.actions.Hire": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "hire";
            mercenaries: string[];
            /** @description For people. */
            label: string;
            info: components["schemas"]["orc-pour-les-braves.types.StackInfo"];
        };
        /** @description As the wizard, name the seat whose points you will share in this round. */
        "orc-pour-les-braves.actions.NameChampion": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "name_champion";
            seat: number;
            /** @description For people. */
            label: string;
        };
        /** @description As the wizard, name the people that fights the next battle. */
        "orc-pour-les-braves.actions.NamePeople": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "name_people";
            people: string;
            /** @description For people. */
            label: string;
            info: components["schemas"]["orc-pour-les-braves.types.BattleInfo"];
        };
        /** @description Place nothing more in the last chance, leave a spy unused, or keep your commandos. */
        "orc-pour-les-braves.actions.Pass": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pass";
            /** @description For people. */
            label: string;
        };
        /** @description Choose in secret the piles whose top cards to cancel after this lap. An empty list passes. */
        "orc-pour-les-braves.actions.PlanDesertions": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "plan_desertions";
            piles: number[];
            /** @description For people. */
            label: string;
        };
        /** @description Choose in secret the piles to recruit after this lap, the more urgent first. An empty list passes. */
        "orc-pour-les-braves.actions.PlanRecruitments": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "plan_recruitments";
            piles: number[];
            /** @description For people. */
            label: string;
            info: components["schemas"]["orc-pour-les-braves.types.ClaimInfo"];
        };
        /** @description Spend a commando on a rival's stack. `back` is the fighting people or `mercenary`; chance picks the card. */
        "orc-pour-les-braves.actions.Raid": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "raid";
            seat: number;
            back: string;
            /** @description For people. */
            label: string;
        };
        /** @description Say that the live deal may begin. */
        "orc-pour-les-braves.actions.Ready": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ready";
            /** @description For people. */
            label: string;
        };
        /** @description Put a recruitment card on a pile of a live deal. It is wasted if somebody got there first. */
        "orc-pour-les-braves.actions.Recruit": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "recruit";
            pile: number;
            /** @description For people. */
            label: string;
            info: components["schemas"]["orc-pour-les-braves.types.ClaimInfo"];
        };
        /** @description Take back your last action. */
        "orc-pour-les-braves.actions.Undo": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "undo";
            /** @description For people. */
            label: string;
        };
        /** @description Only the seat itself is told. */
        "orc-pour-les-braves.events.AutoPlayed": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "auto_played";
            seat: number;
            /** @description For people. */
            text: string;
        };
        /** @description `troops` is by seat: all its cards of that people, which move from its army to its stack. */
        "orc-pour-les-braves.events.BattleBegan": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "battle_began";
            number: number;
            people: string;
            points: number;
            troops: components["schemas"]["orc-pour-les-braves.types.Card"][][];
            /** @description For people. */
            text: string;
        };
        /** @description A spy moves a card from the army of `victim` to that of `seat`. */
        "orc-pour-les-braves.events.CardTaken": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "card_taken";
            seat: number;
            victim: number;
            card: components["schemas"]["orc-pour-les-braves.types.Card"];
            /** @description For people. */
            text: string;
        };
        /** @description One card each for `pile` and the piles that follow it. A live deal has one card at a time. */
        "orc-pour-les-braves.events.CardsDealt": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "cards_dealt";
            pile: number;
            cards: components["schemas"]["orc-pour-les-braves.types.Card"][];
            /** @description For people. */
            text: string;
        };
        /** @description The wizard will score whatever the champion scores in this round. */
        "orc-pour-les-braves.events.ChampionNamed": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "champion_named";
            wizard: number;
            champion: number;
            /** @description For people. */
            text: string;
        };
        /** @description Another seat has made a secret choice, which may be to do nothing. */
        "orc-pour-les-braves.events.ChoiceSealed": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "choice_sealed";
            seat: number;
            /** @enum {string} */
            choice: "desertions" | "mercenaries" | "recruitments";
            /** @description For people. */
            text: string;
        };
        /** @description A holder sends no further commando in this battle. */
        "orc-pour-les-braves.events.CommandosKept": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "commandos_kept";
            seat: number;
            /** @description For people. */
            text: string;
        };
        /** @description The card is cancelled: it stays in the pile, and will go to nobody. */
        "orc-pour-les-braves.events.DesertionPlaced": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "desertion_placed";
            seat: number;
            pile: number;
            card: components["schemas"]["orc-pour-les-braves.types.Card"];
            /** @description For people. */
            text: string;
        };
        /** @description An army with too many giants loses them all. */
        "orc-pour-les-braves.events.GiantsQuarrelled": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "giants_quarrelled";
            seat: number;
            cards: components["schemas"]["orc-pour-les-braves.types.Card"][];
            /** @description For people. */
            text: string;
        };
        "orc-pour-les-braves.events.MatchEnded": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "match_ended";
            result: components["schemas"]["orc-pour-les-braves.types.Result"];
            /** @description For people. */
            text: string;
        };
        "orc-pour-les-braves.events.MatchStarted": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "match_started";
            /** @description For people. */
            text: string;
        };
        /** @description Your own sealed choice of mercenaries. */
        "orc-pour-les-braves.events.MercenariesHired": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mercenaries_hired";
            seat: number;
            cards: components["schemas"]["orc-pour-les-braves.types.Card"][];
            /** @description For people. */
            text: string;
        };
        /** @description `armies` is by seat. Cancelled cards and piles without an owner are `discarded`. */
        "orc-pour-les-braves.events.PilesHandedOut": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "piles_handed_out";
            armies: components["schemas"]["orc-pour-les-braves.types.Card"][][];
            discarded: components["schemas"]["orc-pour-les-braves.types.Card"][];
            /** @description For people. */
            text: string;
        };
        /** @description Another planned card reached the pile first, so the seat keeps this one. */
        "orc-pour-les-braves.events.PlacementReturned": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "placement_returned";
            seat: number;
            /** @enum {string} */
            kind: "desertion" | "recruitment";
            pile: number;
            /** @description For people. */
            text: string;
        };
        /** @description Your own sealed choice of piles for one kind of card. */
        "orc-pour-les-braves.events.PlacementsPlanned": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "placements_planned";
            seat: number;
            /** @enum {string} */
            kind: "desertion" | "recruitment";
            piles: number[];
            /** @description For people. */
            text: string;
        };
        /** @description All have chosen. `order` is drawn among the seats that place something. */
        "orc-pour-les-braves.events.PlansOpened": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "plans_opened";
            order: number[];
            /** @description For people. */
            text: string;
        };
        /** @description For the strongest stack in `battle` (1 to 4), or `as_wizard` because the champion had it. */
        "orc-pour-les-braves.events.PointsScored": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "points_scored";
            seat: number;
            points: number;
            battle: number;
            as_wizard: boolean;
            /** @description For people. */
            text: string;
        };
        /** @description The seat now owns the pile, unless the card is `wasted` on one that already had an owner. */
        "orc-pour-les-braves.events.RecruitmentPlaced": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "recruitment_placed";
            seat: number;
            pile: number;
            wasted: boolean;
            /** @description For people. */
            text: string;
        };
        /** @description All cards return. Every seat but the wizard gets these numbers of recruitment and desertion cards. */
        "orc-pour-les-braves.events.RoundBegan": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "round_began";
            round: number;
            wizard: number;
            piles: number;
            recruitments: number;
            desertions: number;
            /** @description For people. */
            text: string;
        };
        /** @description The seat's clock stands still until that moment. Null means that it runs again. */
        "orc-pour-les-braves.events.SeatAway": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seat_away";
            seat: number;
            until: string | null;
            /** @description For people. */
            text: string;
        };
        "orc-pour-les-braves.events.SeatLeft": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seat_left";
            seat: number;
            reason: string;
            /** @description For people. */
            text: string;
        };
        /** @description A seat places nothing more in the last chance of a live deal. */
        "orc-pour-les-braves.events.SeatPassed": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seat_passed";
            seat: number;
            /** @description For people. */
            text: string;
        };
        /** @description A seat is ready for the live deal. */
        "orc-pour-les-braves.events.SeatReady": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seat_ready";
            seat: number;
            /** @description For people. */
            text: string;
        };
        /** @description A spy has had its turn, used or not. */
        "orc-pour-les-braves.events.SpyDiscarded": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "spy_discarded";
            seat: number;
            card: components["schemas"]["orc-pour-les-braves.types.Card"];
            /** @description For people. */
            text: string;
        };
        /** @description The `commando` and the `card` that it removed from the stack of `victim` are discarded. */
        "orc-pour-les-braves.events.StackRaided": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "stack_raided";
            seat: number;
            commando: components["schemas"]["orc-pour-les-braves.types.Card"];
            victim: number;
            card: components["schemas"]["orc-pour-les-braves.types.Card"];
            /** @description For people. */
            text: string;
        };
        /** @description All have chosen. `mercenaries` is by seat: how many mercenary backs its stack shows. */
        "orc-pour-les-braves.events.StacksLaid": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "stacks_laid";
            mercenaries: number[];
            /** @description For people. */
            text: string;
        };
        /** @description The stacks are shown, counted and discarded. */
        "orc-pour-les-braves.events.StacksTurned": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "stacks_turned";
            battle: components["schemas"]["orc-pour-les-braves.types.Battle"];
            /** @description For people. */
            text: string;
        };
        /** @description From now on piles may be recruited. */
        "orc-pour-les-braves.events.StartCardTurned": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "start_card_turned";
            /** @description For people. */
            text: string;
        };
        "orc-pour-les-braves.events.TimeReturned": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "time_returned";
            ms: number;
            /** @description For people. */
            text: string;
        };
        /** @description The events of `version` no longer count. */
        "orc-pour-les-braves.events.Undone": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "undone";
            seat: number;
            version: number;
            /** @description For people. */
            text: string;
        };
        "orc-pour-les-braves.posted.OrcOptions": {
            /** @description `live`: cards fall on a timer, and the quickest player gets a pile. `turns`: the deal pauses, and all choose in secret. By default a live clock gets `live`, and any other `turns`. If left out: `null`. */
            pace?: ("live" | "turns") | null;
            /** @description How long you have to look at each card of a live deal. If left out: `700`. */
            deal_ms?: number;
        };
        /** @description With a spy, take one card of a kind from another seat's army. */
        "orc-pour-les-braves.posted_actions.Demand": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "demand";
            seat: number;
            kind: string;
            /** @description For people. */
            label?: string;
        };
        /** @description Cancel the top card of a pile in a live deal. Refused if that card has been covered since. */
        "orc-pour-les-braves.posted_actions.Desert": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "desert";
            pile: number;
            card: number;
            /** @description For people. */
            label?: string;
        };
        /** @description Choose in secret the mercenaries that join your stack: their kinds, sorted. An empty list adds none. */
        "orc-pour-les-braves.posted_actions.Hire": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "hire";
            mercenaries: string[];
            /** @description For people. */
            label?: string;
            info?: components["schemas"]["orc-pour-les-braves.types.StackInfo"];
        };
        /** @description As the wizard, name the seat whose points you will share in this round. */
        "orc-pour-les-braves.posted_actions.NameChampion": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "name_champion";
            seat: number;
            /** @description For people. */
            label?: string;
        };
        /** @description As the wizard, name the people that fights the next battle. */
        "orc-pour-les-braves.posted_actions.NamePeople": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "name_people";
            people: string;
            /** @description For people. */
            label?: string;
            info?: components["schemas"]["orc-pour-les-braves.types.BattleInfo"];
        };
        /** @description Place nothing more in the last chance, leave a spy unused, or keep your commandos. */
        "orc-pour-les-braves.posted_actions.Pass": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pass";
            /** @description For people. */
            label?: string;
        };
        /** @description Choose in secret the piles whose top cards to cancel after this lap. An empty list passes. */
        "orc-pour-les-braves.posted_actions.PlanDesertions": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "plan_desertions";
            piles: number[];
            /** @description For people. */
            label?: string;
        };
        /** @description Choose in secret the piles to recruit after this lap, the more urgent first. An empty list passes. */
        "orc-pour-les-braves.posted_actions.PlanRecruitments": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "plan_recruitments";
            piles: number[];
            /** @description For people. */
            label?: string;
            info?: components["schemas"]["orc-pour-les-braves.types.ClaimInfo"];
        };
        /** @description Spend a commando on a rival's stack. `back` is the fighting people or `mercenary`; chance picks the card. */
        "orc-pour-les-braves.posted_actions.Raid": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "raid";
            seat: number;
            back: string;
            /** @description For people. */
            label?: string;
        };
        /** @description Say that the live deal may begin. */
        "orc-pour-les-braves.posted_actions.Ready": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ready";
            /** @description For people. */
            label?: string;
        };
        /** @description Put a recruitment card on a pile of a live deal. It is wasted if somebody got there first. */
        "orc-pour-les-braves.posted_actions.Recruit": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "recruit";
            pile: number;
            /** @description For people. */
            label?: string;
            info?: components["schemas"]["orc-pour-les-braves.types.ClaimInfo"];
        };
        /** @description Take back your last action. */
        "orc-pour-les-braves.posted_actions.Undo": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "undo";
            /** @description For people. */
            label?: string;
        };
        /** @description A battle that has been fought. */
        "orc-pour-les-braves.types.Battle": {
            people: string;
            stacks: components["schemas"]["orc-pour-les-braves.types.TurnedStack"][];
            winners: number[];
        };
        "orc-pour-les-braves.types.BattleInfo": {
            points: number;
        };
        "orc-pour-les-braves.types.ByPlayers": {
            desertion_cards: number;
            score_to_beat: number;
        };
        /**
         * @description One seat. Its stack is `troops` and `hired`; `sealed` names the secret choices that it has made in this step.
         *
         *     `hired` and the plans are null except for your own seat, and a rival's hired mercenaries still show in its `army`.
         *     `mercenary_backs` counts them once all stacks are laid.
         */
        "orc-pour-les-braves.types.CampView": {
            score: number;
            recruitments: number;
            desertions: number;
            army: components["schemas"]["orc-pour-les-braves.types.Card"][];
            troops: components["schemas"]["orc-pour-les-braves.types.Card"][];
            mercenary_backs: number | null;
            ready: boolean;
            passed: boolean;
            sealed: ("desertions" | "mercenaries" | "recruitments")[];
            hired: components["schemas"]["orc-pour-les-braves.types.Card"][] | null;
            planned_recruitments: number[] | null;
            planned_desertions: number[] | null;
        };
        /** @description An army card. Its `id` is its place in this round's deal, from 1; `kind` is in the catalogue. */
        "orc-pour-les-braves.types.Card": {
            id: number;
            kind: string;
        };
        "orc-pour-les-braves.types.Catalogue": {
            battle_points: [
                number,
                number,
                number,
                number
            ];
            commandos: number;
            giants_that_quarrel: number;
            kinds: components["schemas"]["orc-pour-les-braves.types.Kind"][];
            last_chance_ms: number;
            max_rounds: number;
            mercenaries: components["schemas"]["orc-pour-les-braves.types.Mercenaries"];
            peoples: [
                string,
                string,
                string,
                string
            ];
            piles_per_player: number;
            players: {
                [key: string]: components["schemas"]["orc-pour-les-braves.types.ByPlayers"];
            };
            recruitment_cards: number;
            spies: number;
            start_card_after: [
                number,
                number
            ];
            troops: components["schemas"]["orc-pour-les-braves.types.Troops"];
        };
        "orc-pour-les-braves.types.ClaimInfo": {
            wasted: boolean;
        };
        "orc-pour-les-braves.types.Components": {
            peoples: [
                string,
                string,
                string,
                string
            ];
            commandos: number;
            spies: number;
            giants_that_quarrel: number;
            recruitment_cards: number;
            piles_per_player: number;
            start_card_after: [
                number,
                number
            ];
            last_chance_ms: number;
            battle_points: [
                number,
                number,
                number,
                number
            ];
            max_rounds: number;
            troops: components["schemas"]["orc-pour-les-braves.types.Troops"];
            mercenaries: components["schemas"]["orc-pour-les-braves.types.Mercenaries"];
            players: {
                [key: string]: components["schemas"]["orc-pour-les-braves.types.ByPlayers"];
            };
        };
        /** @description Whoever holds too many giants discards them. */
        "orc-pour-les-braves.types.CountingGiants": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "counting_giants";
        };
        /** @description One more card goes on each pile. */
        "orc-pour-les-braves.types.DealingLap": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dealing_lap";
        };
        /** @description The server deals while seats place cards as they please. With no cards left, this is the last chance. */
        "orc-pour-les-braves.types.DealingLive": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dealing_live";
        };
        "orc-pour-les-braves.types.Fighter": {
            copies: number;
            strength: number;
        };
        /** @description The stacks are turned and the strongest scores. */
        "orc-pour-les-braves.types.Fighting": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "fighting";
            people: string;
        };
        /** @description Before a live deal, every seat says that it is ready. */
        "orc-pour-les-braves.types.GettingReady": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "getting_ready";
        };
        /** @description The `seats` with both troops and mercenaries choose, at once and in secret, which mercenaries to add. */
        "orc-pour-les-braves.types.Hiring": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "hiring";
            seats: number[];
        };
        /**
         * @description One kind of army card. `family` is a people, `mercenary`, `commando` or `spy`.
         *
         *     A `multiplier` acts on the troops of a stack. A card counts 0 in a stack that lacks the kind that it `needs`.
         */
        "orc-pour-les-braves.types.Kind": {
            id: string;
            name: string;
            family: string;
            copies: number;
            strength: number;
            multiplier: number;
            needs: string | null;
        };
        /** @description A recruitment or desertion card on a pile, with `above` army cards beneath it. */
        "orc-pour-les-braves.types.Marker": {
            /** @enum {string} */
            kind: "desertion" | "recruitment";
            seat: number;
            above: number;
        };
        "orc-pour-les-braves.types.Mercenaries": {
            goblin: components["schemas"]["orc-pour-les-braves.types.Fighter"];
            troll: components["schemas"]["orc-pour-les-braves.types.Fighter"];
            giant: components["schemas"]["orc-pour-les-braves.types.Fighter"];
            war_machine: components["schemas"]["orc-pour-les-braves.types.Fighter"];
        };
        /** @description The wizard names a champion; then the piles are handed out. */
        "orc-pour-les-braves.types.NamingChampion": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "naming_champion";
        };
        /** @description The wizard names the people that fights next. The last people needs no naming. */
        "orc-pour-les-braves.types.NamingPeople": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "naming_people";
        };
        /** @description The wizard's role passes on, and all cards are shuffled. */
        "orc-pour-les-braves.types.NextRound": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "next_round";
        };
        "orc-pour-les-braves.types.OrcOptions": {
            /** @description `live`: cards fall on a timer, and the quickest player gets a pile. `turns`: the deal pauses, and all choose in secret. By default a live clock gets `live`, and any other `turns`. */
            pace: ("live" | "turns") | null;
            /** @description How long you have to look at each card of a live deal. */
            deal_ms: number;
        };
        /** @description `cards` run from the bottom up, `cancelled` ones too. `exposed` is the top card's id if nothing covers it. */
        "orc-pour-les-braves.types.Pile": {
            cards: components["schemas"]["orc-pour-les-braves.types.Card"][];
            exposed: number | null;
            cancelled: number[];
            markers: components["schemas"]["orc-pour-les-braves.types.Marker"][];
            owner: number | null;
        };
        /** @description After a lap, seats choose at once and in secret: first recruitments, then desertions, if they can place any. */
        "orc-pour-les-braves.types.Planning": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "planning";
        };
        /** @description A holder of commandos may spend them, one at a time, on rivals' stacks. */
        "orc-pour-les-braves.types.Raiding": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "raiding";
            seat: number;
        };
        /** @description `camps` is by seat. `piles` is empty once they are handed out; `fought` lists this round's finished battles. */
        "orc-pour-les-braves.types.RealmView": {
            round: number;
            wizard: number;
            champion: number | null;
            score_to_beat: number;
            camps: components["schemas"]["orc-pour-les-braves.types.CampView"][];
            cards_left: number;
            next_pile: number | null;
            may_recruit: boolean;
            piles: components["schemas"]["orc-pour-les-braves.types.Pile"][];
            discards: components["schemas"]["orc-pour-les-braves.types.Card"][];
            fought: string[];
            fighting: string | null;
            last_battle: components["schemas"]["orc-pour-les-braves.types.Battle"] | null;
        };
        /** @description Ends the match. Ranks count from 1, and are None for a match that was called off. */
        "orc-pour-les-braves.types.Result": {
            ranks: number[] | null;
            scores: number[];
            reason: string;
        };
        /** @description The holder of a spy may take a card. Armies are public, so only cards that a rival has are on offer. */
        "orc-pour-les-braves.types.Spying": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "spying";
            seat: number;
            spy: number;
        };
        "orc-pour-les-braves.types.StackInfo": {
            strength: number;
        };
        "orc-pour-les-braves.types.Troop": {
            copies: number;
            strength: number;
            multiplier: number;
        };
        "orc-pour-les-braves.types.Troops": {
            soldier: components["schemas"]["orc-pour-les-braves.types.Troop"];
            veteran: components["schemas"]["orc-pour-les-braves.types.Troop"];
            chief: components["schemas"]["orc-pour-les-braves.types.Troop"];
        };
        "orc-pour-les-braves.types.TurnedStack": {
            seat: number;
            cards: components["schemas"]["orc-pour-les-braves.types.Card"][];
            strength: number;
        };
        /** @description With a spy, take one card of a kind from another seat's army. */
        "orc-pour-les-braves.unavailable_actions.Demand": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "demand";
            seat: number;
            kind: string;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Cancel the top card of a pile in a live deal. Refused if that card has been covered since. */
        "orc-pour-les-braves.unavailable_actions.Desert": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "desert";
            pile: number;
            card: number;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Choose in secret the mercenaries that join your stack: their kinds, sorted. An empty list adds none. */
        "orc-pour-les-braves.unavailable_actions.Hire": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "hire";
            mercenaries: string[];
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description As the wizard, name the seat whose points you will share in this round. */
        "orc-pour-les-braves.unavailable_actions.NameChampion": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "name_champion";
            seat: number;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description As the wizard, name the people that fights the next battle. */
        "orc-pour-les-braves.unavailable_actions.NamePeople": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "name_people";
            people: string;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Place nothing more in the last chance, leave a spy unused, or keep your commandos. */
        "orc-pour-les-braves.unavailable_actions.Pass": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pass";
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Choose in secret the piles whose top cards to cancel after this lap. An empty list passes. */
        "orc-pour-les-braves.unavailable_actions.PlanDesertions": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "plan_desertions";
            piles: number[];
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Choose in secret the piles to recruit after this lap, the more urgent first. An empty list passes. */
        "orc-pour-les-braves.unavailable_actions.PlanRecruitments": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "plan_recruitments";
            piles: number[];
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Spend a commando on a rival's stack. `back` is the fighting people or `mercenary`; chance picks the card. */
        "orc-pour-les-braves.unavailable_actions.Raid": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "raid";
            seat: number;
            back: string;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Say that the live deal may begin. */
        "orc-pour-les-braves.unavailable_actions.Ready": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ready";
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Put a recruitment card on a pile of a live deal. It is wasted if somebody got there first. */
        "orc-pour-les-braves.unavailable_actions.Recruit": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "recruit";
            pile: number;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Take back your last action. */
        "orc-pour-les-braves.unavailable_actions.Undo": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "undo";
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        "stored.Act": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "act";
            seat: number;
            decision: string;
            action: {
                type: string;
            } & {
                [key: string]: unknown;
            };
            auto?: boolean;
        };
        /** @description What a seat's player has asked of a slow match. */
        "stored.Attendance": {
            away_until: number;
            auto_play: boolean;
            played_for: number;
        };
        /** @description Whether a seat's only possible action is played for it from now on. */
        "stored.AutoPlay": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "auto_play";
            seat: number;
            on: boolean;
        };
        /** @description Stops a seat's clock for a span that may have begun already. An `until` that has passed ends the pause. */
        "stored.Away": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "away";
            seat: number;
            since: number;
            until: number;
        };
        /** @description By a seat whose rival never started to play, or by the operator. */
        "stored.CallOff": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "call_off";
            seat: number | null;
        };
        /** @description Time for each decision or for each turn, or else a bank with an increment for each decision. */
        "stored.Clock": {
            per_decision_ms: number | null;
            bank_ms: number;
            increment_ms: number;
            per_turn?: boolean;
        };
        /** @description Seats that left in the same moment, and so share a rank. */
        "stored.Departure": {
            seats: number[];
            reason: string;
        };
        "stored.Expire": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "expire";
        };
        /** @description Who a seat was given to: a player's id or a bot's level. Names are joined on reading. */
        "stored.Holder": {
            /** @description If left out: `null`. */
            player?: string | null;
            /** @description If left out: `null`. */
            bot?: string | null;
        };
        /** @description Where a fork starts. The first `inherited` events of its first entry are the parent's, up to `version`. */
        "stored.Origin": {
            match: string;
            version: number;
            inherited: number;
            steps: ({
                type: string;
            } & {
                [key: string]: unknown;
            })[];
            departures: components["schemas"]["stored.Departure"][];
            rules?: number;
        };
        "stored.Question": {
            seat: number;
            since: number;
            asked_at: number;
            optional: boolean;
            due: number | null;
        };
        "stored.Resign": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "resign";
            seat: number;
        };
        /** @description Ends the match. Ranks count from 1, and are None for a match that was called off. */
        "stored.Result": {
            ranks: number[] | null;
            scores: number[];
            reason: string;
        };
        "stored.ReturnTime": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "return_time";
            ms: number;
        };
        "stored.Start": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "start";
            terms: components["schemas"]["stored.Terms"];
            components: string;
            origin: components["schemas"]["stored.Origin"] | null;
        };
        /** @description A command with all its outcomes, so that a replay needs no rule. */
        "stored.StoredEntry": {
            format: number;
            rules: number;
            version: number;
            at: number;
            previous: string;
            command: components["schemas"]["stored.Start"] | components["schemas"]["stored.Act"] | components["schemas"]["stored.Tick"] | components["schemas"]["stored.Resign"] | components["schemas"]["stored.Expire"] | components["schemas"]["stored.ReturnTime"] | components["schemas"]["stored.CallOff"] | components["schemas"]["stored.Away"] | components["schemas"]["stored.AutoPlay"];
            events: ({
                type: string;
            } & {
                [key: string]: unknown;
            })[];
            waiting: components["schemas"]["stored.Waiting"];
            /** @description If left out: `null`. */
            steps?: ({
                type: string;
            } & {
                [key: string]: unknown;
            })[] | null;
            /** @description If left out: `false`. */
            drew?: boolean;
            /** @description If left out: `false`. */
            undoable?: boolean;
            /** @description If left out: `null`. */
            undoes?: number | null;
            /** @description If left out: `null`. */
            departure?: components["schemas"]["stored.Departure"] | null;
            /** @description If left out: `null`. */
            result?: components["schemas"]["stored.Result"] | null;
        };
        /** @description What was agreed before the first move. */
        "stored.Terms": {
            id: string;
            game: string;
            seats: components["schemas"]["stored.Holder"][];
            seed: string;
            options: {
                [key: string]: unknown;
            };
            clock: components["schemas"]["stored.Clock"];
            rated: boolean;
            private: boolean;
            seed_chosen: boolean;
            no_undo?: boolean;
            no_away?: boolean;
            metadata?: string;
        };
        "stored.Tick": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tick";
        };
        "stored.Waiting": {
            questions: components["schemas"]["stored.Question"][];
            time_left_ms: number[];
            timer_at: number | null;
            attendance?: components["schemas"]["stored.Attendance"][];
        };
        "through-the-ages.Action": components["schemas"]["through-the-ages.actions.AcceptPact"] | components["schemas"]["through-the-ages.actions.Attack"] | components["schemas"]["through-the-ages.actions.Bid"] | components["schemas"]["through-the-ages.actions.Build"] | components["schemas"]["through-the-ages.actions.BuildStages"] | components["schemas"]["through-the-ages.actions.CancelPact"] | components["schemas"]["through-the-ages.actions.ChooseGoods"] | components["schemas"]["through-the-ages.actions.Commit"] | components["schemas"]["through-the-ages.actions.CopyTactic"] | components["schemas"]["through-the-ages.actions.Demolish"] | components["schemas"]["through-the-ages.actions.Destroy"] | components["schemas"]["through-the-ages.actions.Develop"] | components["schemas"]["through-the-ages.actions.Discard"] | components["schemas"]["through-the-ages.actions.DiscardForBonus"] | components["schemas"]["through-the-ages.actions.Eliminate"] | components["schemas"]["through-the-ages.actions.EndTurn"] | components["schemas"]["through-the-ages.actions.GiveUp"] | components["schemas"]["through-the-ages.actions.GiveUpToken"] | components["schemas"]["through-the-ages.actions.IncreasePopulation"] | components["schemas"]["through-the-ages.actions.LoseWorker"] | components["schemas"]["through-the-ages.actions.OfferPact"] | components["schemas"]["through-the-ages.actions.Pass"] | components["schemas"]["through-the-ages.actions.PlayActionCard"] | components["schemas"]["through-the-ages.actions.PlayBonus"] | components["schemas"]["through-the-ages.actions.PlayLeader"] | components["schemas"]["through-the-ages.actions.PlayTactic"] | components["schemas"]["through-the-ages.actions.PrepareEvent"] | components["schemas"]["through-the-ages.actions.RefusePact"] | components["schemas"]["through-the-ages.actions.Resign"] | components["schemas"]["through-the-ages.actions.Sacrifice"] | components["schemas"]["through-the-ages.actions.Seize"] | components["schemas"]["through-the-ages.actions.TakeCard"] | components["schemas"]["through-the-ages.actions.Upgrade"] | components["schemas"]["through-the-ages.actions.UseAbility"] | components["schemas"]["through-the-ages.actions.WasteResource"] | components["schemas"]["through-the-ages.actions.Undo"];
        "through-the-ages.Catalogue": components["schemas"]["through-the-ages.types.Catalogue"];
        "through-the-ages.Components": {
            /** @description The game's page in the manual describes it. */
            catalogue: components["schemas"]["through-the-ages.Catalogue"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "through-the-ages";
            hash: string;
        };
        "through-the-ages.Entry": components["schemas"]["stored.StoredEntry"];
        "through-the-ages.Event": components["schemas"]["through-the-ages.events.AbilityUsed"] | components["schemas"]["through-the-ages.events.ActionCardPlayed"] | components["schemas"]["through-the-ages.events.ActionsChanged"] | components["schemas"]["through-the-ages.events.ActionsForfeited"] | components["schemas"]["through-the-ages.events.AgeBegan"] | components["schemas"]["through-the-ages.events.AggressionPlayed"] | components["schemas"]["through-the-ages.events.BanksChanged"] | components["schemas"]["through-the-ages.events.BidMade"] | components["schemas"]["through-the-ages.events.BonusPlayed"] | components["schemas"]["through-the-ages.events.Built"] | components["schemas"]["through-the-ages.events.CardTaken"] | components["schemas"]["through-the-ages.events.CardsDealt"] | components["schemas"]["through-the-ages.events.CivilCardsExpired"] | components["schemas"]["through-the-ages.events.CivilisationFell"] | components["schemas"]["through-the-ages.events.ColonyGained"] | components["schemas"]["through-the-ages.events.ColonyLost"] | components["schemas"]["through-the-ages.events.ConflictDecided"] | components["schemas"]["through-the-ages.events.Destroyed"] | components["schemas"]["through-the-ages.events.DiscardedUnseen"] | components["schemas"]["through-the-ages.events.DiscardsReshuffled"] | components["schemas"]["through-the-ages.events.DrewUnseen"] | components["schemas"]["through-the-ages.events.EventForeseen"] | components["schemas"]["through-the-ages.events.EventPrepared"] | components["schemas"]["through-the-ages.events.EventRevealed"] | components["schemas"]["through-the-ages.events.FaceBequeathed"] | components["schemas"]["through-the-ages.events.FinalScoringBegan"] | components["schemas"]["through-the-ages.events.ForesawUnseen"] | components["schemas"]["through-the-ages.events.FutureBecameCurrent"] | components["schemas"]["through-the-ages.events.GoodsChanged"] | components["schemas"]["through-the-ages.events.LastRoundBegan"] | components["schemas"]["through-the-ages.events.LeaderLost"] | components["schemas"]["through-the-ages.events.LeaderPlayed"] | components["schemas"]["through-the-ages.events.MilitaryCardsDiscarded"] | components["schemas"]["through-the-ages.events.MilitaryCardsDrawn"] | components["schemas"]["through-the-ages.events.OfferDeclined"] | components["schemas"]["through-the-ages.events.OrderDrawn"] | components["schemas"]["through-the-ages.events.PactEnded"] | components["schemas"]["through-the-ages.events.PactOffered"] | components["schemas"]["through-the-ages.events.PactRefused"] | components["schemas"]["through-the-ages.events.PactSigned"] | components["schemas"]["through-the-ages.events.PerkGained"] | components["schemas"]["through-the-ages.events.PointsChanged"] | components["schemas"]["through-the-ages.events.PoliticsForfeited"] | components["schemas"]["through-the-ages.events.PoliticsPassed"] | components["schemas"]["through-the-ages.events.PopulationChanged"] | components["schemas"]["through-the-ages.events.PopulationIncreased"] | components["schemas"]["through-the-ages.events.PreparedUnseen"] | components["schemas"]["through-the-ages.events.RoundBegan"] | components["schemas"]["through-the-ages.events.RowSwept"] | components["schemas"]["through-the-ages.events.StagesBuilt"] | components["schemas"]["through-the-ages.events.TacticCopied"] | components["schemas"]["through-the-ages.events.TacticPlayed"] | components["schemas"]["through-the-ages.events.TacticShared"] | components["schemas"]["through-the-ages.events.TechnologyDeveloped"] | components["schemas"]["through-the-ages.events.TechnologySeized"] | components["schemas"]["through-the-ages.events.TerritoryDiscovered"] | components["schemas"]["through-the-ages.events.TerritoryUnclaimed"] | components["schemas"]["through-the-ages.events.TokenGivenUp"] | components["schemas"]["through-the-ages.events.TurnBegan"] | components["schemas"]["through-the-ages.events.TurnEnded"] | components["schemas"]["through-the-ages.events.UnitsSacrificed"] | components["schemas"]["through-the-ages.events.Upgraded"] | components["schemas"]["through-the-ages.events.UprisingBrokeOut"] | components["schemas"]["through-the-ages.events.WarDeclared"] | components["schemas"]["through-the-ages.events.WarEnded"] | components["schemas"]["through-the-ages.events.WonderCompleted"] | components["schemas"]["through-the-ages.events.WonderLost"] | components["schemas"]["through-the-ages.events.WonderRuined"] | components["schemas"]["through-the-ages.events.WorkerLost"] | components["schemas"]["through-the-ages.events.MatchStarted"] | components["schemas"]["through-the-ages.events.SeatLeft"] | components["schemas"]["through-the-ages.events.Undone"] | components["schemas"]["through-the-ages.events.TimeReturned"] | components["schemas"]["through-the-ages.events.SeatAway"] | components["schemas"]["through-the-ages.events.AutoPlayed"] | components["schemas"]["through-the-ages.events.MatchEnded"];
        /** @description A match as one viewer may see it. */
        "through-the-ages.Match": {
            actions: components["schemas"]["through-the-ages.Action"][];
            /** @description Time away stops a player's clock. Never with a live clock. */
            allow_away: boolean;
            /** @description Actions can be taken back, where the game lets them. */
            allow_undo: boolean;
            /**
             * Format: date-time
             * @description When this version was stored.
             */
            at: string;
            clock: components["schemas"]["ClockSetting"];
            /** @description Null for a bot. */
            clocks: (components["schemas"]["SeatClock"] | null)[];
            /** @description The operator has stopped all clocks. */
            clocks_frozen: boolean;
            /** @description The hash of the match's components. */
            components: string;
            /** @description Yours if your clock runs, else the earliest. */
            deadline: string | null;
            /** @description Names the question now put to you. */
            decision: string | null;
            forked_from: components["schemas"]["ForkPoint"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "through-the-ages";
            /** @description After the end: the record's last hash. */
            head: string | null;
            id: string;
            /** @enum {string} */
            latest_status: "finished" | "running";
            /** @description Differs from `version` when looking back. */
            latest_version: number;
            live: boolean;
            /** @description What texts call each seat, bots included. */
            names: string[];
            /** @description When the game's own timer moves the match on. */
            next_tick_at: string | null;
            /** @description You may act, but nobody waits for you. */
            optional: boolean;
            options: components["schemas"]["through-the-ages.Options"];
            private: boolean;
            rated: boolean;
            /** @description Its `reason` is the game's own, `resignation`, `timeout` or `aborted`. */
            result: components["schemas"]["MatchResult"] | null;
            /** @description Yours; null for a spectator. */
            seat: number | null;
            seats: components["schemas"]["MatchSeat"][];
            seed_chosen: boolean;
            /** @description The SHA-256 of the seed that the record will show. */
            seed_hash: string;
            /** @enum {string} */
            status: "finished" | "running";
            /** @description Still to be played, the current first. */
            steps: components["schemas"]["through-the-ages.Step"][];
            to_act: number[];
            version: number;
            /** @description What you may know. */
            view: components["schemas"]["through-the-ages.View"];
            /** @description Left out if there are none. */
            warnings?: components["schemas"]["Warning"][];
        };
        "through-the-ages.MatchVersion": {
            /**
             * Format: date-time
             * @description When it was stored.
             */
            at: string;
            events: components["schemas"]["through-the-ages.Event"][];
            /** @description In a stream, with the newest version. */
            match?: components["schemas"]["through-the-ages.Match"];
            /**
             * Format: date-time
             * @description Beside `match`.
             */
            server_time?: string;
            version: number;
            /** @description True if an action of yours made this version, and else left out. */
            yours?: boolean;
        };
        "through-the-ages.NewMatch": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "through-the-ages";
            /** @description As `GET /v1/games` lists them. */
            options?: components["schemas"]["through-the-ages.PostedOptions"] | null;
            /** @description By default, three days a decision. */
            clock?: components["schemas"]["Clock"] | null;
            /** @description With false, no action can be taken back. */
            allow_undo?: boolean;
            /** @description With false, time away stops no clock. It never stops a live one. */
            allow_away?: boolean;
            /**
             * @description In seat order: a player's id, or `bot:` and a level.
             * @example [
             *       "p-2222222222222222",
             *       "bot:easy"
             *     ]
             */
            seats: string[];
            /** @description If left out: `false`. */
            rated?: boolean;
            /** @description If left out: `false`. */
            private?: boolean;
            /** @description Seats players whom a block keeps apart. If left out: `false`. */
            despite_blocks?: boolean;
            /** @description Yours. It stays in the record, and is public with it. */
            metadata?: {
                [key: string]: unknown;
            } | null;
        };
        "through-the-ages.NewTable": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "through-the-ages";
            /** @description As `GET /v1/games` lists them. */
            options?: components["schemas"]["through-the-ages.PostedOptions"] | null;
            /** @description By default, three days a decision. */
            clock?: components["schemas"]["Clock"] | null;
            /** @description With false, no action can be taken back. */
            allow_undo?: boolean;
            /** @description With false, time away stops no clock. It never stops a live one. */
            allow_away?: boolean;
            /**
             * @description In seat order: `me`, `open`, `bot:` and a level, or the id of a player to challenge.
             * @example [
             *       "me",
             *       "bot:easy"
             *     ]
             */
            seats: string[];
            /** @description If left out: `false`. */
            rated?: boolean;
            /** @description Joined by invitation code, and hidden from strangers. If left out: `false`. */
            private?: boolean;
            /** @description Shuffles the seats when the table starts. If left out: `false`. */
            random_seating?: boolean;
            /** @description Makes chance repeatable. */
            seed?: string | null;
            fork?: components["schemas"]["Fork"] | null;
        };
        "through-the-ages.NewTicket": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "through-the-ages";
            /** @description As `GET /v1/games` lists them. */
            options?: components["schemas"]["through-the-ages.PostedOptions"] | null;
            /** @description By default, three days a decision. */
            clock?: components["schemas"]["Clock"] | null;
            /** @description With false, no action can be taken back. */
            allow_undo?: boolean;
            /** @description With false, time away stops no clock. It never stops a live one. */
            allow_away?: boolean;
            /** @description The number of seats. */
            players: number;
            /** @description Bots take the empty seats after this wait. */
            bots_after_s?: number | null;
            /**
             * @description Their level; `easy` by default.
             * @enum {string}
             */
            bot?: "random" | "easy" | "hard";
        };
        "through-the-ages.NewTournament": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "through-the-ages";
            /** @description As `GET /v1/games` lists them. */
            options?: components["schemas"]["through-the-ages.PostedOptions"] | null;
            /** @description By default, three days a decision. */
            clock?: components["schemas"]["Clock"] | null;
            /** @description With false, no action can be taken back. */
            allow_undo?: boolean;
            /** @description With true, time away stops slow clocks, and so holds up the round. If left out: `false`. */
            allow_away?: boolean;
            /** @example The winter cup */
            name: string;
            /** @enum {string} */
            format: "swiss" | "round_robin" | "knockout" | "arena";
            /** @description The size of a table. */
            players: number;
            /** @description Of a Swiss. By default, enough for the field. */
            rounds?: number | null;
            /** @description If left out: `false`. */
            rated?: boolean;
            /** @description Joined by invitation code, and hidden from strangers. If left out: `false`. */
            private?: boolean;
            /**
             * Format: date-time
             * @description Without it, the host starts the tournament.
             */
            starts_at?: string | null;
            /** @description At its start, the next of the series opens. */
            repeat_every_s?: number | null;
            /** @description Between rounds; in an arena, between a player's matches. If left out: `0`. */
            break_s?: number;
            /** @description For how long an arena pairs. An hour by default. */
            duration_s?: number | null;
            /** @description The size of the field. */
            max_players?: number | null;
        };
        "through-the-ages.Options": components["schemas"]["through-the-ages.types.AgesOptions"];
        "through-the-ages.PostedAction": components["schemas"]["through-the-ages.posted_actions.AcceptPact"] | components["schemas"]["through-the-ages.posted_actions.Attack"] | components["schemas"]["through-the-ages.posted_actions.Bid"] | components["schemas"]["through-the-ages.posted_actions.Build"] | components["schemas"]["through-the-ages.posted_actions.BuildStages"] | components["schemas"]["through-the-ages.posted_actions.CancelPact"] | components["schemas"]["through-the-ages.posted_actions.ChooseGoods"] | components["schemas"]["through-the-ages.posted_actions.Commit"] | components["schemas"]["through-the-ages.posted_actions.CopyTactic"] | components["schemas"]["through-the-ages.posted_actions.Demolish"] | components["schemas"]["through-the-ages.posted_actions.Destroy"] | components["schemas"]["through-the-ages.posted_actions.Develop"] | components["schemas"]["through-the-ages.posted_actions.Discard"] | components["schemas"]["through-the-ages.posted_actions.DiscardForBonus"] | components["schemas"]["through-the-ages.posted_actions.Eliminate"] | components["schemas"]["through-the-ages.posted_actions.EndTurn"] | components["schemas"]["through-the-ages.posted_actions.GiveUp"] | components["schemas"]["through-the-ages.posted_actions.GiveUpToken"] | components["schemas"]["through-the-ages.posted_actions.IncreasePopulation"] | components["schemas"]["through-the-ages.posted_actions.LoseWorker"] | components["schemas"]["through-the-ages.posted_actions.OfferPact"] | components["schemas"]["through-the-ages.posted_actions.Pass"] | components["schemas"]["through-the-ages.posted_actions.PlayActionCard"] | components["schemas"]["through-the-ages.posted_actions.PlayBonus"] | components["schemas"]["through-the-ages.posted_actions.PlayLeader"] | components["schemas"]["through-the-ages.posted_actions.PlayTactic"] | components["schemas"]["through-the-ages.posted_actions.PrepareEvent"] | components["schemas"]["through-the-ages.posted_actions.RefusePact"] | components["schemas"]["through-the-ages.posted_actions.Resign"] | components["schemas"]["through-the-ages.posted_actions.Sacrifice"] | components["schemas"]["through-the-ages.posted_actions.Seize"] | components["schemas"]["through-the-ages.posted_actions.TakeCard"] | components["schemas"]["through-the-ages.posted_actions.Upgrade"] | components["schemas"]["through-the-ages.posted_actions.UseAbility"] | components["schemas"]["through-the-ages.posted_actions.WasteResource"] | components["schemas"]["through-the-ages.posted_actions.Undo"];
        "through-the-ages.PostedOptions": components["schemas"]["through-the-ages.posted.AgesOptions"];
        /** @description The whole record of a finished match, as `meadhall verify` reads it. */
        "through-the-ages.Record": {
            components: components["schemas"]["through-the-ages.StoredComponents"];
            entries: components["schemas"]["through-the-ages.Entry"][];
            format: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "through-the-ages";
            /** @description The hash of the last entry. */
            head: string;
            id: string;
            result: components["schemas"]["MatchResult"];
            seats: components["schemas"]["Holder"][];
            seed: string;
            seed_hash: string;
        };
        "through-the-ages.Step": components["schemas"]["through-the-ages.types.Acting"] | components["schemas"]["through-the-ages.types.ActingFreely"] | components["schemas"]["through-the-ages.types.Annexing"] | components["schemas"]["through-the-ages.types.AnsweringPact"] | components["schemas"]["through-the-ages.types.Attacking"] | components["schemas"]["through-the-ages.types.Auctioning"] | components["schemas"]["through-the-ages.types.Bidding"] | components["schemas"]["through-the-ages.types.ChoosingGoods"] | components["schemas"]["through-the-ages.types.Colonising"] | components["schemas"]["through-the-ages.types.CompletingWonder"] | components["schemas"]["through-the-ages.types.Defending"] | components["schemas"]["through-the-ages.types.Demolishing"] | components["schemas"]["through-the-ages.types.Discarding"] | components["schemas"]["through-the-ages.types.Eliminating"] | components["schemas"]["through-the-ages.types.EndingTurn"] | components["schemas"]["through-the-ages.types.FacingCorruption"] | components["schemas"]["through-the-ages.types.Fighting"] | components["schemas"]["through-the-ages.types.GivingUpTokens"] | components["schemas"]["through-the-ages.types.LosingColony"] | components["schemas"]["through-the-ages.types.LosingWorkers"] | components["schemas"]["through-the-ages.types.NextTurn"] | components["schemas"]["through-the-ages.types.OpeningActions"] | components["schemas"]["through-the-ages.types.OpeningPolitics"] | components["schemas"]["through-the-ages.types.Plundering"] | components["schemas"]["through-the-ages.types.Politics"] | components["schemas"]["through-the-ages.types.Producing"] | components["schemas"]["through-the-ages.types.Raiding"] | components["schemas"]["through-the-ages.types.Resolving"] | components["schemas"]["through-the-ages.types.RuiningWonder"] | components["schemas"]["through-the-ages.types.SeizingTechnology"] | components["schemas"]["through-the-ages.types.SettingUp"] | components["schemas"]["through-the-ages.types.SwappingGoods"] | components["schemas"]["through-the-ages.types.TakingCards"];
        "through-the-ages.StoredComponents": components["schemas"]["through-the-ages.types.Components"];
        "through-the-ages.Table": {
            /** @description Time away stops a player's clock. Never with a live clock. */
            allow_away: boolean;
            /** @description Actions can be taken back, where the game lets them. */
            allow_undo: boolean;
            clock: components["schemas"]["ClockSetting"];
            /** Format: date-time */
            created_at: string;
            /** @description While it is open. */
            expires_at: string | null;
            fork: components["schemas"]["ForkPoint"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "through-the-ages";
            host: string;
            id: string;
            /** @description That of a private table, while it is open. */
            invitation_code: string | null;
            live: boolean;
            /** @description The match's id, once it can be played. */
            match: string | null;
            /** @description The match's path, once it can be played. */
            match_url: string | null;
            options: components["schemas"]["through-the-ages.Options"];
            private: boolean;
            random_seating: boolean;
            rated: boolean;
            /** @description Why it was cancelled: `host_left`, `declined`, `expired` or `start_failed`. */
            reason: string | null;
            /** @description The id of the match before. */
            rematch_of: string | null;
            /** @description The caller's. */
            seat: number | null;
            seats: components["schemas"]["LobbySeat"][];
            seed_chosen: boolean;
            /** @enum {string} */
            status: "cancelled" | "open" | "started";
        };
        "through-the-ages.Ticket": {
            /** @description Time away stops a player's clock. Never with a live clock. */
            allow_away: boolean;
            /** @description Actions can be taken back, where the game lets them. */
            allow_undo: boolean;
            /** @description The level of the bots, if any are wanted. */
            bot: string | null;
            bots_after_s: number | null;
            clock: components["schemas"]["ClockSetting"];
            /** Format: date-time */
            created_at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "through-the-ages";
            id: string;
            live: boolean;
            /** @description The match's id, once it can be played. */
            match: string | null;
            /** @description The match's path, once it can be played. */
            match_url: string | null;
            options: components["schemas"]["through-the-ages.Options"];
            players: number;
            private: boolean;
            rated: boolean;
            /** @description Why it was cancelled: `withdrawn`, `lapsed` or `start_failed`. */
            reason: string | null;
            /** @enum {string} */
            status: "cancelled" | "matched" | "waiting";
        };
        "through-the-ages.Tournament": {
            /** @description Time away stops a player's clock. Never with a live clock. */
            allow_away: boolean;
            /** @description Actions can be taken back, where the game lets them. */
            allow_undo: boolean;
            break_s: number;
            clock: components["schemas"]["ClockSetting"];
            /** Format: date-time */
            created_at: string;
            duration_s: number | null;
            ended_at: string | null;
            /** @description When an arena stops pairing. */
            ends_at: string | null;
            /** @description Without those who have left. */
            entrants: number;
            /** @enum {string} */
            format: "arena" | "knockout" | "round_robin" | "swiss";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "through-the-ages";
            host: string;
            host_name: string;
            id: string;
            invitation_code: string | null;
            live: boolean;
            max_players: number;
            /** @description Null unless the caller has joined. */
            me: components["schemas"]["OwnPlace"] | null;
            name: string;
            /** @description The id of the next of its series. */
            next: string | null;
            /** @description During a break. */
            next_round_at: string | null;
            options: components["schemas"]["through-the-ages.Options"];
            paused: boolean;
            /** @description The size of a table. */
            players: number;
            private: boolean;
            rated: boolean;
            /** @description Why it ended early: `too_few_players`, `host`, `operator` or `expired`. */
            reason: string | null;
            repeat_every_s: number | null;
            /** @description The latest that has been paired; 0 before the first. */
            round: number;
            /** @description How many there will be, where that is known. */
            rounds: number | null;
            /** @description Of the pairing. */
            seed: string;
            started_at: string | null;
            starts_at: string | null;
            /** @enum {string} */
            status: "cancelled" | "finished" | "open" | "running";
            /** @description Rises with every change. Give it as `after`, with `wait`, to hear of the next. */
            version: number;
        };
        "through-the-ages.UnavailableAction": components["schemas"]["through-the-ages.unavailable_actions.AcceptPact"] | components["schemas"]["through-the-ages.unavailable_actions.Attack"] | components["schemas"]["through-the-ages.unavailable_actions.Bid"] | components["schemas"]["through-the-ages.unavailable_actions.Build"] | components["schemas"]["through-the-ages.unavailable_actions.BuildStages"] | components["schemas"]["through-the-ages.unavailable_actions.CancelPact"] | components["schemas"]["through-the-ages.unavailable_actions.ChooseGoods"] | components["schemas"]["through-the-ages.unavailable_actions.Commit"] | components["schemas"]["through-the-ages.unavailable_actions.CopyTactic"] | components["schemas"]["through-the-ages.unavailable_actions.Demolish"] | components["schemas"]["through-the-ages.unavailable_actions.Destroy"] | components["schemas"]["through-the-ages.unavailable_actions.Develop"] | components["schemas"]["through-the-ages.unavailable_actions.Discard"] | components["schemas"]["through-the-ages.unavailable_actions.DiscardForBonus"] | components["schemas"]["through-the-ages.unavailable_actions.Eliminate"] | components["schemas"]["through-the-ages.unavailable_actions.EndTurn"] | components["schemas"]["through-the-ages.unavailable_actions.GiveUp"] | components["schemas"]["through-the-ages.unavailable_actions.GiveUpToken"] | components["schemas"]["through-the-ages.unavailable_actions.IncreasePopulation"] | components["schemas"]["through-the-ages.unavailable_actions.LoseWorker"] | components["schemas"]["through-the-ages.unavailable_actions.OfferPact"] | components["schemas"]["through-the-ages.unavailable_actions.Pass"] | components["schemas"]["through-the-ages.unavailable_actions.PlayActionCard"] | components["schemas"]["through-the-ages.unavailable_actions.PlayBonus"] | components["schemas"]["through-the-ages.unavailable_actions.PlayLeader"] | components["schemas"]["through-the-ages.unavailable_actions.PlayTactic"] | components["schemas"]["through-the-ages.unavailable_actions.PrepareEvent"] | components["schemas"]["through-the-ages.unavailable_actions.RefusePact"] | components["schemas"]["through-the-ages.unavailable_actions.Resign"] | components["schemas"]["through-the-ages.unavailable_actions.Sacrifice"] | components["schemas"]["through-the-ages.unavailable_actions.Seize"] | components["schemas"]["through-the-ages.unavailable_actions.TakeCard"] | components["schemas"]["through-the-ages.unavailable_actions.Upgrade"] | components["schemas"]["through-the-ages.unavailable_actions.UseAbility"] | components["schemas"]["through-the-ages.unavailable_actions.WasteResource"] | components["schemas"]["through-the-ages.unavailable_actions.Undo"];
        /** @description A version on a socket. */
        "through-the-ages.VersionFrame": {
            /** @description The `id` of your `act` frame, whose move is now on disk. */
            ack?: string;
            /**
             * Format: date-time
             * @description When it was stored.
             */
            at: string;
            events: components["schemas"]["through-the-ages.Event"][];
            /** @description In a stream, with the newest version. */
            match?: components["schemas"]["through-the-ages.Match"];
            /**
             * Format: date-time
             * @description Beside `match`.
             */
            server_time?: string;
            version: number;
            /** @description True if an action of yours made this version, and else left out. */
            yours?: boolean;
        };
        "through-the-ages.View": components["schemas"]["through-the-ages.types.WorldView"];
        /** @description Sign the pact that the step names. */
        "through-the-ages.actions.AcceptPact": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "accept_pact";
            /** @description For people. */
            label: string;
        };
        /** @description Play an aggression or declare a war. */
        "through-the-ages.actions.Attack": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "attack";
            card: string;
            target: number;
            /** @description For people. */
            label: string;
            info: components["schemas"]["through-the-ages.types.CostInfo"];
        };
        /** @description Promise a colonising force of at least this size. */
        "through-the-ages.actions.Bid": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "bid";
            force: number;
            /** @description For people. */
            label: string;
        };
        /** @description Put a worker on a farm, mine, urban or unit card. */
        "through-the-ages.actions.Build": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "build";
            card: string;
            using: string | null;
            /** @description For people. */
            label: string;
            info: components["schemas"]["through-the-ages.types.CostInfo"];
        };
        /** @description Build the next stages of your unfinished wonder. */
        "through-the-ages.actions.BuildStages": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "build_stages";
            count: number;
            using: string | null;
            /** @description For people. */
            label: string;
            info: components["schemas"]["through-the-ages.types.CostInfo"];
        };
        /** @description End a pact to which you are a party. */
        "through-the-ages.actions.CancelPact": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "cancel_pact";
            card: string;
            /** @description For people. */
            label: string;
        };
        /** @description How much of a gain, loss or theft is food, and how much resources. A loss is negative. */
        "through-the-ages.actions.ChooseGoods": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "choose_goods";
            food: number;
            resources: number;
            /** @description For people. */
            label: string;
        };
        /** @description Go with the `total` that the step shows. */
        "through-the-ages.actions.Commit": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "commit";
            /** @description For people. */
            label: string;
        };
        /** @description Adopt a common tactic. */
        "through-the-ages.actions.CopyTactic": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "copy_tactic";
            card: string;
            /** @description For people. */
            label: string;
            info: components["schemas"]["through-the-ages.types.CostInfo"];
        };
        /** @description Destroy buildings on one card of `owner`. */
        "through-the-ages.actions.Demolish": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "demolish";
            owner: number;
            card: string;
            count: number;
            /** @description For people. */
            label: string;
        };
        /** @description Destroy a building or disband a unit. Its worker becomes unused. */
        "through-the-ages.actions.Destroy": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "destroy";
            card: string;
            /** @description For people. */
            label: string;
            info: components["schemas"]["through-the-ages.types.CostInfo"];
        };
        /** @description Put a technology from your hand into play. A government may come by `revolution` instead. */
        "through-the-ages.actions.Develop": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "develop";
            card: string;
            revolution: boolean;
            using: string | null;
            /** @description For people. */
            label: string;
            info: components["schemas"]["through-the-ages.types.CostInfo"];
        };
        /** @description Discard a military card face down. */
        "through-the-ages.actions.Discard": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "discard";
            card: string;
            /** @description For people. */
            label: string;
        };
        /** @description Add 1 to your force by discarding a military card face down. */
        "through-the-ages.actions.DiscardForBonus": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "discard_for_bonus";
            card: string;
            /** @description For people. */
            label: string;
        };
        /** @description Remove the loser's leader or unfinished wonder from the game. */
        "through-the-ages.actions.Eliminate": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "eliminate";
            card: string;
            /** @description For people. */
            label: string;
        };
        /** @description Stop acting. Your `forecast` in the view says what follows. */
        "through-the-ages.actions.EndTurn": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "end_turn";
            /** @description For people. */
            label: string;
        };
        /** @description Name the colony that you lose, or the wonder that falls into ruin. */
        "through-the-ages.actions.GiveUp": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "give_up";
            card: string;
            /** @description For people. */
            label: string;
        };
        /** @description Give up a blue token from this card, without change. */
        "through-the-ages.actions.GiveUpToken": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "give_up_token";
            card: string;
            /** @description For people. */
            label: string;
        };
        /** @description Move a token from the yellow bank to your unused workers. */
        "through-the-ages.actions.IncreasePopulation": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "increase_population";
            using: string | null;
            /** @description For people. */
            label: string;
            info: components["schemas"]["through-the-ages.types.CostInfo"];
        };
        /** @description Return a worker from this card to the yellow bank. */
        "through-the-ages.actions.LoseWorker": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "lose_worker";
            card: string;
            /** @description For people. */
            label: string;
        };
        /** @description `side` is the one that you take. Where both sides are alike it is `a`. */
        "through-the-ages.actions.OfferPact": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "offer_pact";
            card: string;
            partner: number;
            /** @enum {string} */
            side: "a" | "b";
            /** @description For people. */
            label: string;
        };
        /** @description Take no political action, leave an auction, or do without (more of) what the step allows. */
        "through-the-ages.actions.Pass": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pass";
            /** @description For people. */
            label: string;
        };
        /** @description Play an action card that includes no other action. Those that do appear as that action's `using`. */
        "through-the-ages.actions.PlayActionCard": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "play_action_card";
            card: string;
            /** @description For people. */
            label: string;
            info: components["schemas"]["through-the-ages.types.CostInfo"];
        };
        /** @description Add a bonus card's defence or colonisation value to your force. */
        "through-the-ages.actions.PlayBonus": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "play_bonus";
            card: string;
            /** @description For people. */
            label: string;
        };
        /** @description Put a leader into play. `wonder` gets the departing leader's happy face, in place of the refunded action. */
        "through-the-ages.actions.PlayLeader": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "play_leader";
            card: string;
            wonder: string | null;
            /** @description For people. */
            label: string;
            info: components["schemas"]["through-the-ages.types.CostInfo"];
        };
        /** @description Play a tactic from your hand. */
        "through-the-ages.actions.PlayTactic": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "play_tactic";
            card: string;
            /** @description For people. */
            label: string;
            info: components["schemas"]["through-the-ages.types.CostInfo"];
        };
        /** @description Put an event or territory on the future events, score its age, and reveal the next current event. */
        "through-the-ages.actions.PrepareEvent": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "prepare_event";
            card: string;
            /** @description For people. */
            label: string;
        };
        /** @description Send the pact back to its owner's hand. */
        "through-the-ages.actions.RefusePact": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "refuse_pact";
            /** @description For people. */
            label: string;
        };
        /** @description Leave the game as your political action. */
        "through-the-ages.actions.Resign": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "resign";
            /** @description For people. */
            label: string;
        };
        /** @description Add one unit to your force. It is lost when you commit. */
        "through-the-ages.actions.Sacrifice": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "sacrifice";
            card: string;
            /** @description For people. */
            label: string;
        };
        /** @description Take the loser's colony or special technology. */
        "through-the-ages.actions.Seize": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seize";
            card: string;
            /** @description For people. */
            label: string;
        };
        /** @description Take the card in a space of the row, counted from 1. With `using`, the event's budget pays the cost. */
        "through-the-ages.actions.TakeCard": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "take_card";
            card: string;
            space: number;
            using: string | null;
            /** @description For people. */
            label: string;
            info: components["schemas"]["through-the-ages.types.CostInfo"];
        };
        /** @description Take back your last action. */
        "through-the-ages.actions.Undo": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "undo";
            /** @description For people. */
            label: string;
        };
        /** @description Move a worker from `card` to the better card `to`. */
        "through-the-ages.actions.Upgrade": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "upgrade";
            card: string;
            to: string;
            using: string | null;
            /** @description For people. */
            label: string;
            info: components["schemas"]["through-the-ages.types.CostInfo"];
        };
        /** @description Use the ability of a leader or pact. `option` picks one of several, or the territory to colonise. */
        "through-the-ages.actions.UseAbility": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "use_ability";
            card: string;
            option: string | null;
            /** @description For people. */
            label: string;
            info: components["schemas"]["through-the-ages.types.CostInfo"];
        };
        /** @description Pay one resource for nothing, which lowers the corruption that follows. An announced swap may make it a food. */
        "through-the-ages.actions.WasteResource": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "waste_resource";
            /** @description For people. */
            label: string;
        };
        "through-the-ages.events.AbilityUsed": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ability_used";
            seat: number;
            card: string;
            for_good: boolean;
            price: components["schemas"]["through-the-ages.types.Price"];
            /** @description For people. */
            text: string;
        };
        /** @description If the card includes another action, that action's event follows and carries the price. */
        "through-the-ages.events.ActionCardPlayed": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "action_card_played";
            seat: number;
            card: string;
            price: components["schemas"]["through-the-ages.types.Price"];
            /** @description For people. */
            text: string;
        };
        /** @description The actions that are available, not the totals. */
        "through-the-ages.events.ActionsChanged": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "actions_changed";
            seat: number;
            cause: string;
            civil: number;
            military: number;
            /** @description For people. */
            text: string;
        };
        /** @description Civil actions that will be missing in the seat's next turn. */
        "through-the-ages.events.ActionsForfeited": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "actions_forfeited";
            seat: number;
            cause: string;
            civil: number;
            /** @description For people. */
            text: string;
        };
        /** @description What is left of the old decks leaves the game. The new ones are made for `players`. */
        "through-the-ages.events.AgeBegan": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "age_began";
            age: number;
            players: number;
            /** @description For people. */
            text: string;
        };
        "through-the-ages.events.AggressionPlayed": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "aggression_played";
            seat: number;
            card: string;
            target: number;
            price: components["schemas"]["through-the-ages.types.Price"];
            /** @description For people. */
            text: string;
        };
        /** @description Only the seat itself is told. */
        "through-the-ages.events.AutoPlayed": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "auto_played";
            seat: number;
            /** @description For people. */
            text: string;
        };
        /** @description Tokens join or leave the player's banks. `owed` of the blue ones lost must still come from stores. */
        "through-the-ages.events.BanksChanged": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "banks_changed";
            seat: number;
            cause: string;
            yellow: number;
            blue: number;
            owed: number;
            /** @description For people. */
            text: string;
        };
        /** @description A `force` of null passes for good. */
        "through-the-ages.events.BidMade": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "bid_made";
            seat: number;
            card: string;
            force: number | null;
            /** @description For people. */
            text: string;
        };
        "through-the-ages.events.BonusPlayed": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "bonus_played";
            seat: number;
            card: string;
            value: number;
            /** @description For people. */
            text: string;
        };
        /** @description An unused worker moves onto a card. */
        "through-the-ages.events.Built": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "built";
            seat: number;
            card: string;
            price: components["schemas"]["through-the-ages.types.Price"];
            using: string | null;
            /** @description For people. */
            text: string;
        };
        /** @description From `space`, counted from 1. A wonder goes into play unfinished, any other card into the hand. */
        "through-the-ages.events.CardTaken": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "card_taken";
            seat: number;
            space: number;
            card: string;
            price: components["schemas"]["through-the-ages.types.Price"];
            using: string | null;
            /** @description For people. */
            text: string;
        };
        /** @description They fill the row from its first empty space. */
        "through-the-ages.events.CardsDealt": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "cards_dealt";
            cards: string[];
            /** @description For people. */
            text: string;
        };
        "through-the-ages.events.CivilCardsExpired": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "civil_cards_expired";
            seat: number;
            cards: string[];
            /** @description For people. */
            text: string;
        };
        /** @description The seat has left. Its board stays as it was, and no longer counts for anything. */
        "through-the-ages.events.CivilisationFell": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "civilisation_fell";
            seat: number;
            /** @description For people. */
            text: string;
        };
        /** @description Founded, or annexed from `loser`. */
        "through-the-ages.events.ColonyGained": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "colony_gained";
            seat: number;
            card: string;
            loser: number | null;
            /** @description For people. */
            text: string;
        };
        "through-the-ages.events.ColonyLost": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "colony_lost";
            seat: number;
            card: string;
            cause: string;
            /** @description For people. */
            text: string;
        };
        /** @description `seat` attacked. `winner` is null if the card has no effect. */
        "through-the-ages.events.ConflictDecided": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "conflict_decided";
            seat: number;
            card: string;
            target: number;
            attack: number;
            defence: number;
            winner: number | null;
            /** @description For people. */
            text: string;
        };
        /** @description Workers leave a card and become unused: by the owner's choice, or because of `cause`. */
        "through-the-ages.events.Destroyed": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "destroyed";
            seat: number;
            card: string;
            count: number;
            price: components["schemas"]["through-the-ages.types.Price"];
            cause: string | null;
            /** @description For people. */
            text: string;
        };
        "through-the-ages.events.DiscardedUnseen": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "discarded_unseen";
            seat: number;
            ages: number[];
            cause: string;
            /** @description For people. */
            text: string;
        };
        "through-the-ages.events.DiscardsReshuffled": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "discards_reshuffled";
            cards: number;
            /** @description For people. */
            text: string;
        };
        "through-the-ages.events.DrewUnseen": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "drew_unseen";
            seat: number;
            ages: number[];
            cause: string;
            /** @description For people. */
            text: string;
        };
        "through-the-ages.events.EventForeseen": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "event_foreseen";
            seat: number;
            card: string;
            /** @description For people. */
            text: string;
        };
        "through-the-ages.events.EventPrepared": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "event_prepared";
            seat: number;
            card: string;
            age: number;
            /** @description For people. */
            text: string;
        };
        /** @description The top current event or territory is turned up, and joins the past events. */
        "through-the-ages.events.EventRevealed": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "event_revealed";
            card: string;
            /** @description For people. */
            text: string;
        };
        /** @description A completed wonder has one more happy face for good. */
        "through-the-ages.events.FaceBequeathed": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "face_bequeathed";
            seat: number;
            card: string;
            cause: string;
            /** @description For people. */
            text: string;
        };
        /** @description `impacts` are the age III events that were still in the event decks. */
        "through-the-ages.events.FinalScoringBegan": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "final_scoring_began";
            impacts: string[];
            /** @description For people. */
            text: string;
        };
        "through-the-ages.events.ForesawUnseen": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "foresaw_unseen";
            seat: number;
            /** @description For people. */
            text: string;
        };
        "through-the-ages.events.FutureBecameCurrent": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "future_became_current";
            /** @description For people. */
            text: string;
        };
        /** @description Stored food and resources. `tokens` has the blue tokens that each card gains from the bank or returns to it. */
        "through-the-ages.events.GoodsChanged": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "goods_changed";
            seat: number;
            cause: string;
            food: number;
            resources: number;
            tokens: {
                [key: string]: number;
            };
            /** @description For people. */
            text: string;
        };
        "through-the-ages.events.LastRoundBegan": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "last_round_began";
            /** @description For people. */
            text: string;
        };
        "through-the-ages.events.LeaderLost": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "leader_lost";
            seat: number;
            card: string;
            cause: string;
            /** @description For people. */
            text: string;
        };
        "through-the-ages.events.LeaderPlayed": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "leader_played";
            seat: number;
            card: string;
            replaces: string | null;
            price: components["schemas"]["through-the-ages.types.Price"];
            /** @description For people. */
            text: string;
        };
        "through-the-ages.events.MatchEnded": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "match_ended";
            result: components["schemas"]["through-the-ages.types.Result"];
            /** @description For people. */
            text: string;
        };
        "through-the-ages.events.MatchStarted": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "match_started";
            /** @description For people. */
            text: string;
        };
        "through-the-ages.events.MilitaryCardsDiscarded": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "military_cards_discarded";
            seat: number;
            cards: string[];
            ages: number[];
            cause: string;
            /** @description For people. */
            text: string;
        };
        "through-the-ages.events.MilitaryCardsDrawn": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "military_cards_drawn";
            seat: number;
            cards: string[];
            age: number;
            cause: string;
            /** @description For people. */
            text: string;
        };
        /** @description The seat does not take what an event allows. */
        "through-the-ages.events.OfferDeclined": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "offer_declined";
            seat: number;
            card: string;
            /** @description For people. */
            text: string;
        };
        /** @description The turn order, and the civil actions that each of those seats has in the first round. */
        "through-the-ages.events.OrderDrawn": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "order_drawn";
            order: number[];
            civil_actions: number[];
            /** @description For people. */
            text: string;
        };
        "through-the-ages.events.PactEnded": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pact_ended";
            pact: components["schemas"]["through-the-ages.types.Pact"];
            cause: string;
            /** @description For people. */
            text: string;
        };
        /** @description The card is shown, and stays in the hand unless it is accepted. */
        "through-the-ages.events.PactOffered": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pact_offered";
            pact: components["schemas"]["through-the-ages.types.Pact"];
            /** @description For people. */
            text: string;
        };
        "through-the-ages.events.PactRefused": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pact_refused";
            pact: components["schemas"]["through-the-ages.types.Pact"];
            /** @description For people. */
            text: string;
        };
        /** @description `replaces` lay in the owner's area, and leaves the game. */
        "through-the-ages.events.PactSigned": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pact_signed";
            pact: components["schemas"]["through-the-ages.types.Pact"];
            replaces: components["schemas"]["through-the-ages.types.Pact"] | null;
            /** @description For people. */
            text: string;
        };
        /** @description The field of the seat's `turn` that `perk` names grows. A negative `amount` ends an announced swap of goods. */
        "through-the-ages.events.PerkGained": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "perk_gained";
            seat: number;
            cause: string;
            /** @enum {string} */
            perk: "food_for_resource" | "keeps_hand" | "pool" | "resource_for_food" | "spare_civil" | "spare_military" | "unit_science";
            amount: number;
            /** @description For people. */
            text: string;
        };
        /** @description Culture and science points. At the end of a turn the cause is `ratings`. */
        "through-the-ages.events.PointsChanged": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "points_changed";
            seat: number;
            cause: string;
            culture: number;
            science: number;
            /** @description For people. */
            text: string;
        };
        "through-the-ages.events.PoliticsForfeited": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "politics_forfeited";
            seat: number;
            cause: string;
            /** @description For people. */
            text: string;
        };
        "through-the-ages.events.PoliticsPassed": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "politics_passed";
            seat: number;
            forced: boolean;
            /** @description For people. */
            text: string;
        };
        /** @description Tokens move from the yellow bank to the unused workers, or back. */
        "through-the-ages.events.PopulationChanged": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "population_changed";
            seat: number;
            cause: string;
            change: number;
            /** @description For people. */
            text: string;
        };
        "through-the-ages.events.PopulationIncreased": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "population_increased";
            seat: number;
            price: components["schemas"]["through-the-ages.types.Price"];
            using: string | null;
            /** @description For people. */
            text: string;
        };
        "through-the-ages.events.PreparedUnseen": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "prepared_unseen";
            seat: number;
            age: number;
            /** @description For people. */
            text: string;
        };
        "through-the-ages.events.RoundBegan": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "round_began";
            round: number;
            starter: number;
            /** @description For people. */
            text: string;
        };
        /** @description The first `spaces` of the row are cleared of `cards`, and the rest slide to the left. */
        "through-the-ages.events.RowSwept": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "row_swept";
            spaces: number;
            cards: string[];
            /** @description For people. */
            text: string;
        };
        /** @description The seat's clock stands still until that moment. Null means that it runs again. */
        "through-the-ages.events.SeatAway": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seat_away";
            seat: number;
            until: string | null;
            /** @description For people. */
            text: string;
        };
        "through-the-ages.events.SeatLeft": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seat_left";
            seat: number;
            reason: string;
            /** @description For people. */
            text: string;
        };
        /** @description Each stage is marked with a blue token; `owed` of them must still come from stores. */
        "through-the-ages.events.StagesBuilt": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "stages_built";
            seat: number;
            card: string;
            count: number;
            price: components["schemas"]["through-the-ages.types.Price"];
            owed: number;
            using: string | null;
            /** @description For people. */
            text: string;
        };
        /** @description From the common area. */
        "through-the-ages.events.TacticCopied": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tactic_copied";
            seat: number;
            card: string;
            price: components["schemas"]["through-the-ages.types.Price"];
            /** @description For people. */
            text: string;
        };
        /** @description From the hand. A tactic card that the seat still held is `discarded`. */
        "through-the-ages.events.TacticPlayed": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tactic_played";
            seat: number;
            card: string;
            price: components["schemas"]["through-the-ages.types.Price"];
            discarded: string | null;
            /** @description For people. */
            text: string;
        };
        /** @description The card moves to the common area, or leaves the game if it is a `duplicate` of one there. */
        "through-the-ages.events.TacticShared": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tactic_shared";
            seat: number;
            card: string;
            duplicate: boolean;
            /** @description For people. */
            text: string;
        };
        /** @description `retires` leaves the game: the old government, or the lesser of two special technologies of a kind. */
        "through-the-ages.events.TechnologyDeveloped": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "technology_developed";
            seat: number;
            card: string;
            retires: string | null;
            price: components["schemas"]["through-the-ages.types.Price"];
            revolution: boolean;
            using: string | null;
            /** @description For people. */
            text: string;
        };
        /** @description `retires` is the lesser of two special technologies of a kind, which leaves the game. */
        "through-the-ages.events.TechnologySeized": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "technology_seized";
            seat: number;
            card: string;
            retires: string | null;
            loser: number;
            cause: string;
            /** @description For people. */
            text: string;
        };
        /** @description A territory is shown from the hand, to be colonised without an auction. */
        "through-the-ages.events.TerritoryDiscovered": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "territory_discovered";
            seat: number;
            card: string;
            /** @description For people. */
            text: string;
        };
        "through-the-ages.events.TerritoryUnclaimed": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "territory_unclaimed";
            card: string;
            /** @description For people. */
            text: string;
        };
        "through-the-ages.events.TimeReturned": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "time_returned";
            ms: number;
            /** @description For people. */
            text: string;
        };
        /** @description A stored blue token pays for one that the bank could not supply. */
        "through-the-ages.events.TokenGivenUp": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "token_given_up";
            seat: number;
            card: string;
            /** @description For people. */
            text: string;
        };
        "through-the-ages.events.TurnBegan": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "turn_began";
            seat: number;
            /** @description For people. */
            text: string;
        };
        /** @description All actions are available again. The other figures are the seat's standing, for charts. */
        "through-the-ages.events.TurnEnded": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "turn_ended";
            seat: number;
            civil_actions: number;
            military_actions: number;
            culture: number;
            culture_rate: number;
            science_rate: number;
            strength: number;
            /** @description For people. */
            text: string;
        };
        /** @description The events of `version` no longer count. */
        "through-the-ages.events.Undone": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "undone";
            seat: number;
            version: number;
            /** @description For people. */
            text: string;
        };
        /** @description Their workers return to the yellow bank. */
        "through-the-ages.events.UnitsSacrificed": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "units_sacrificed";
            seat: number;
            units: string[];
            cause: string;
            /** @description For people. */
            text: string;
        };
        "through-the-ages.events.Upgraded": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "upgraded";
            seat: number;
            card: string;
            to: string;
            price: components["schemas"]["through-the-ages.types.Price"];
            using: string | null;
            /** @description For people. */
            text: string;
        };
        "through-the-ages.events.UprisingBrokeOut": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "uprising_broke_out";
            seat: number;
            /** @description For people. */
            text: string;
        };
        "through-the-ages.events.WarDeclared": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "war_declared";
            seat: number;
            card: string;
            target: number;
            price: components["schemas"]["through-the-ages.types.Price"];
            /** @description For people. */
            text: string;
        };
        /** @description The card is discarded: the war was fought, or it is `cancelled` because a side has left. */
        "through-the-ages.events.WarEnded": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "war_ended";
            war: components["schemas"]["through-the-ages.types.War"];
            cancelled: boolean;
            /** @description For people. */
            text: string;
        };
        "through-the-ages.events.WonderCompleted": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "wonder_completed";
            seat: number;
            card: string;
            /** @description For people. */
            text: string;
        };
        "through-the-ages.events.WonderLost": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "wonder_lost";
            seat: number;
            card: string;
            cause: string;
            /** @description For people. */
            text: string;
        };
        "through-the-ages.events.WonderRuined": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "wonder_ruined";
            seat: number;
            card: string;
            cause: string;
            /** @description For people. */
            text: string;
        };
        /** @description A worker returns from a card to the yellow bank. */
        "through-the-ages.events.WorkerLost": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "worker_lost";
            seat: number;
            cause: string;
            card: string;
            /** @description For people. */
            text: string;
        };
        "through-the-ages.posted.AgesOptions": {
            /**
             * @description The first is A Story of Civilization, and the second A New Story of Civilization. If left out: `2`.
             * @enum {integer}
             */
            edition?: 1 | 2;
        };
        /** @description Sign the pact that the step names. */
        "through-the-ages.posted_actions.AcceptPact": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "accept_pact";
            /** @description For people. */
            label?: string;
        };
        /** @description Play an aggression or declare a war. */
        "through-the-ages.posted_actions.Attack": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "attack";
            card: string;
            target: number;
            /** @description For people. */
            label?: string;
            info?: components["schemas"]["through-the-ages.types.CostInfo"];
        };
        /** @description Promise a colonising force of at least this size. */
        "through-the-ages.posted_actions.Bid": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "bid";
            force: number;
            /** @description For people. */
            label?: string;
        };
        /** @description Put a worker on a farm, mine, urban or unit card. */
        "through-the-ages.posted_actions.Build": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "build";
            card: string;
            /** @description If left out: `null`. */
            using?: string | null;
            /** @description For people. */
            label?: string;
            info?: components["schemas"]["through-the-ages.types.CostInfo"];
        };
        /** @description Build the next stages of your unfinished wonder. */
        "through-the-ages.posted_actions.BuildStages": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "build_stages";
            /** @description If left out: `1`. */
            count?: number;
            /** @description If left out: `null`. */
            using?: string | null;
            /** @description For people. */
            label?: string;
            info?: components["schemas"]["through-the-ages.types.CostInfo"];
        };
        /** @description End a pact to which you are a party. */
        "through-the-ages.posted_actions.CancelPact": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "cancel_pact";
            card: string;
            /** @description For people. */
            label?: string;
        };
        /** @description How much of a gain, loss or theft is food, and how much resources. A loss is negative. */
        "through-the-ages.posted_actions.ChooseGoods": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "choose_goods";
            food: number;
            resources: number;
            /** @description For people. */
            label?: string;
        };
        /** @description Go with the `total` that the step shows. */
        "through-the-ages.posted_actions.Commit": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "commit";
            /** @description For people. */
            label?: string;
        };
        /** @description Adopt a common tactic. */
        "through-the-ages.posted_actions.CopyTactic": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "copy_tactic";
            card: string;
            /** @description For people. */
            label?: string;
            info?: components["schemas"]["through-the-ages.types.CostInfo"];
        };
        /** @description Destroy buildings on one card of `owner`. */
        "through-the-ages.posted_actions.Demolish": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "demolish";
            owner: number;
            card: string;
            /** @description If left out: `1`. */
            count?: number;
            /** @description For people. */
            label?: string;
        };
        /** @description Destroy a building or disband a unit. Its worker becomes unused. */
        "through-the-ages.posted_actions.Destroy": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "destroy";
            card: string;
            /** @description For people. */
            label?: string;
            info?: components["schemas"]["through-the-ages.types.CostInfo"];
        };
        /** @description Put a technology from your hand into play. A government may come by `revolution` instead. */
        "through-the-ages.posted_actions.Develop": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "develop";
            card: string;
            /** @description If left out: `false`. */
            revolution?: boolean;
            /** @description If left out: `null`. */
            using?: string | null;
            /** @description For people. */
            label?: string;
            info?: components["schemas"]["through-the-ages.types.CostInfo"];
        };
        /** @description Discard a military card face down. */
        "through-the-ages.posted_actions.Discard": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "discard";
            card: string;
            /** @description For people. */
            label?: string;
        };
        /** @description Add 1 to your force by discarding a military card face down. */
        "through-the-ages.posted_actions.DiscardForBonus": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "discard_for_bonus";
            card: string;
            /** @description For people. */
            label?: string;
        };
        /** @description Remove the loser's leader or unfinished wonder from the game. */
        "through-the-ages.posted_actions.Eliminate": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "eliminate";
            card: string;
            /** @description For people. */
            label?: string;
        };
        /** @description Stop acting. Your `forecast` in the view says what follows. */
        "through-the-ages.posted_actions.EndTurn": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "end_turn";
            /** @description For people. */
            label?: string;
        };
        /** @description Name the colony that you lose, or the wonder that falls into ruin. */
        "through-the-ages.posted_actions.GiveUp": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "give_up";
            card: string;
            /** @description For people. */
            label?: string;
        };
        /** @description Give up a blue token from this card, without change. */
        "through-the-ages.posted_actions.GiveUpToken": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "give_up_token";
            card: string;
            /** @description For people. */
            label?: string;
        };
        /** @description Move a token from the yellow bank to your unused workers. */
        "through-the-ages.posted_actions.IncreasePopulation": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "increase_population";
            /** @description If left out: `null`. */
            using?: string | null;
            /** @description For people. */
            label?: string;
            info?: components["schemas"]["through-the-ages.types.CostInfo"];
        };
        /** @description Return a worker from this card to the yellow bank. */
        "through-the-ages.posted_actions.LoseWorker": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "lose_worker";
            card: string;
            /** @description For people. */
            label?: string;
        };
        /** @description `side` is the one that you take. Where both sides are alike it is `a`. */
        "through-the-ages.posted_actions.OfferPact": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "offer_pact";
            card: string;
            partner: number;
            /**
             * @description If left out: `"a"`.
             * @enum {string}
             */
            side?: "a" | "b";
            /** @description For people. */
            label?: string;
        };
        /** @description Take no political action, leave an auction, or do without (more of) what the step allows. */
        "through-the-ages.posted_actions.Pass": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pass";
            /** @description For people. */
            label?: string;
        };
        /** @description Play an action card that includes no other action. Those that do appear as that action's `using`. */
        "through-the-ages.posted_actions.PlayActionCard": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "play_action_card";
            card: string;
            /** @description For people. */
            label?: string;
            info?: components["schemas"]["through-the-ages.types.CostInfo"];
        };
        /** @description Add a bonus card's defence or colonisation value to your force. */
        "through-the-ages.posted_actions.PlayBonus": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "play_bonus";
            card: string;
            /** @description For people. */
            label?: string;
        };
        /** @description Put a leader into play. `wonder` gets the departing leader's happy face, in place of the refunded action. */
        "through-the-ages.posted_actions.PlayLeader": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "play_leader";
            card: string;
            /** @description If left out: `null`. */
            wonder?: string | null;
            /** @description For people. */
            label?: string;
            info?: components["schemas"]["through-the-ages.types.CostInfo"];
        };
        /** @description Play a tactic from your hand. */
        "through-the-ages.posted_actions.PlayTactic": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "play_tactic";
            card: string;
            /** @description For people. */
            label?: string;
            info?: components["schemas"]["through-the-ages.types.CostInfo"];
        };
        /** @description Put an event or territory on the future events, score its age, and reveal the next current event. */
        "through-the-ages.posted_actions.PrepareEvent": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "prepare_event";
            card: string;
            /** @description For people. */
            label?: string;
        };
        /** @description Send the pact back to its owner's hand. */
        "through-the-ages.posted_actions.RefusePact": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "refuse_pact";
            /** @description For people. */
            label?: string;
        };
        /** @description Leave the game as your political action. */
        "through-the-ages.posted_actions.Resign": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "resign";
            /** @description For people. */
            label?: string;
        };
        /** @description Add one unit to your force. It is lost when you commit. */
        "through-the-ages.posted_actions.Sacrifice": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "sacrifice";
            card: string;
            /** @description For people. */
            label?: string;
        };
        /** @description Take the loser's colony or special technology. */
        "through-the-ages.posted_actions.Seize": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seize";
            card: string;
            /** @description For people. */
            label?: string;
        };
        /** @description Take the card in a space of the row, counted from 1. With `using`, the event's budget pays the cost. */
        "through-the-ages.posted_actions.TakeCard": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "take_card";
            card: string;
            space: number;
            /** @description If left out: `null`. */
            using?: string | null;
            /** @description For people. */
            label?: string;
            info?: components["schemas"]["through-the-ages.types.CostInfo"];
        };
        /** @description Take back your last action. */
        "through-the-ages.posted_actions.Undo": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "undo";
            /** @description For people. */
            label?: string;
        };
        /** @description Move a worker from `card` to the better card `to`. */
        "through-the-ages.posted_actions.Upgrade": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "upgrade";
            card: string;
            to: string;
            /** @description If left out: `null`. */
            using?: string | null;
            /** @description For people. */
            label?: string;
            info?: components["schemas"]["through-the-ages.types.CostInfo"];
        };
        /** @description Use the ability of a leader or pact. `option` picks one of several, or the territory to colonise. */
        "through-the-ages.posted_actions.UseAbility": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "use_ability";
            card: string;
            /** @description If left out: `null`. */
            option?: string | null;
            /** @description For people. */
            label?: string;
            info?: components["schemas"]["through-the-ages.types.CostInfo"];
        };
        /** @description Pay one resource for nothing, which lowers the corruption that follows. An announced swap may make it a food. */
        "through-the-ages.posted_actions.WasteResource": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "waste_resource";
            /** @description For people. */
            label?: string;
        };
        /** @description Used once a turn in the action phase, or once a game as the political action. A card's abilities share that. */
        "through-the-ages.types.Ability": {
            /** @description If left out: `[]`. */
            effects?: components["schemas"]["through-the-ages.types.Effect"][];
            /** @description If left out: `null`. */
            option?: string | null;
            /** @description If left out: `false`. */
            political?: boolean;
            /** @description If left out: `0`. */
            military_actions?: number;
            /** @description If left out: `false`. */
            by_default?: boolean;
            /** @description If left out: `false`. */
            retires?: boolean;
            /** @description If left out: `false`. */
            colonises?: boolean;
        };
        /** @description The seat spends its civil and military actions, until it ends the turn. */
        "through-the-ages.types.Acting": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "acting";
            seat: number;
        };
        /** @description The seat may take one action on the terms of the event, or pass. It may first announce a swap of goods. */
        "through-the-ages.types.ActingFreely": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "acting_freely";
            seat: number;
            card: string;
        };
        "through-the-ages.types.AgesOptions": {
            /**
             * @description The first is A Story of Civilization, and the second A New Story of Civilization.
             * @enum {integer}
             */
            edition: 1 | 2;
        };
        /** @description The seat takes a colony from `other`. */
        "through-the-ages.types.Annexing": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "annexing";
            seat: number;
            card: string;
            other: number;
        };
        /** @description The seat accepts or refuses the pact that `other` offers. */
        "through-the-ages.types.AnsweringPact": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "answering_pact";
            seat: number;
            other: number;
            pact: components["schemas"]["through-the-ages.types.Pact"];
        };
        /** @description The units of one army and its bonus. Without `obsolete`, the bonus never drops. */
        "through-the-ages.types.Army": {
            /** @description If left out: `0`. */
            infantry?: number;
            /** @description If left out: `0`. */
            cavalry?: number;
            /** @description If left out: `0`. */
            artillery?: number;
            bonus: number;
            /** @description If left out: `null`. */
            obsolete?: number | null;
        };
        /** @description First edition: the attacker may sacrifice units. `total` is its strength with the `units` chosen so far. */
        "through-the-ages.types.Attacking": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "attacking";
            seat: number;
            card: string;
            total: number;
            units: string[];
            bonus_cards: number;
            other_cards: number;
            other: number;
        };
        /** @description The auction of a territory is about to open. */
        "through-the-ages.types.Auctioning": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "auctioning";
            card: string;
        };
        /** @description The seat must beat the `bid` of `leader` or pass for good. `waiting` are the others still in, in turn. */
        "through-the-ages.types.Bidding": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "bidding";
            seat: number;
            card: string;
            waiting: number[];
            bid: number;
            leader: number | null;
        };
        "through-the-ages.types.BlueBand": {
            tokens: number;
            corruption: number;
        };
        /** @description `effects` happen once: when the card is played, revealed, completed, colonised or won. */
        "through-the-ages.types.Card": {
            /** @description If left out: `{}`. */
            gives?: {
                blue_tokens?: number;
                civil_actions?: number;
                colonisation?: number;
                culture?: number;
                food?: number;
                hand_limit?: number;
                happiness?: number;
                military_actions?: number;
                resources?: number;
                science?: number;
                strength?: number;
                urban_limit?: number;
                yellow_tokens?: number;
            };
            /** @description If left out: `[]`. */
            rates?: components["schemas"]["through-the-ages.types.Rate"][];
            /** @description If left out: `{}`. */
            powers?: {
                attack_bonus?: number;
                attack_cost_factor?: number;
                better_colonisation_cards?: number;
                building_discount?: number;
                cavalry_sacrifice?: number;
                cheaper_after_new_leader?: number;
                colonise_by_discards?: number;
                defence_factor?: number;
                double_best_mine?: number;
                double_faces?: number;
                ends_on_attack?: number;
                extra_face?: number;
                foresight?: number;
                infantry_as_cavalry?: number;
                labs_produce?: number;
                military_revolution?: number;
                no_attack?: number;
                no_tactic?: number;
                no_war_on_you?: number;
                no_wonder_surcharge?: number;
                pacifist?: number;
                parting_face?: number;
                rival_surcharge?: number;
                second_politics?: number;
                shared_research?: number;
                stages_at_once?: number;
            };
            /** @description If left out: `[]`. */
            discounts?: components["schemas"]["through-the-ages.types.Discount"][];
            /** @description If left out: `[]`. */
            triggers?: components["schemas"]["through-the-ages.types.Trigger"][];
            /** @description If left out: `[]`. */
            permits?: components["schemas"]["through-the-ages.types.Permit"][];
            /** @description If left out: `[]`. */
            abilities?: components["schemas"]["through-the-ages.types.Ability"][];
            name: string;
            age: number;
            /** @enum {string} */
            kind: "action" | "aggression" | "air_force" | "arena" | "artillery" | "bonus" | "cavalry" | "event" | "farm" | "government" | "infantry" | "lab" | "leader" | "library" | "mine" | "pact" | "special" | "tactic" | "temple" | "territory" | "theater" | "war" | "wonder";
            /** @description If left out: `[1, 1, 1]`. */
            copies?: [
                number,
                number,
                number
            ];
            /** @description If left out: `[]`. */
            effects?: components["schemas"]["through-the-ages.types.Effect"][];
            /** @description If left out: `0`. */
            science?: number;
            /** @description If left out: `0`. */
            revolution?: number;
            /** @description If left out: `0`. */
            build?: number;
            /** @description If left out: `[]`. */
            stages?: number[];
            /** @description If left out: `null`. */
            branch?: ("construction" | "exploration" | "law" | "warfare") | null;
            /** @description If left out: `0`. */
            military_actions?: number;
            /** @description If left out: `false`. */
            costs_target_level?: boolean;
            /** @description If left out: `[]`. */
            targets?: ("colony" | "leader" | "wonder")[];
            /** @description If left out: `0`. */
            reward?: number;
            /** @description If left out: `null`. */
            raid?: components["schemas"]["through-the-ages.types.Raid"] | null;
            /** @description If left out: `null`. */
            army?: components["schemas"]["through-the-ages.types.Army"] | null;
            /** @description If left out: `null`. */
            sides?: [
                components["schemas"]["through-the-ages.types.Lasting"],
                components["schemas"]["through-the-ages.types.Lasting"]
            ] | null;
            /** @description If left out: `0`. */
            defence?: number;
            /** @description If left out: `0`. */
            colonisation?: number;
        };
        "through-the-ages.types.Catalogue": {
            editions: {
                [key: string]: components["schemas"]["through-the-ages.types.ListedEdition"];
            };
        };
        /** @description The seat gains `amount` in food and resources, or loses it if it is negative; unless `mixed`, all of one. */
        "through-the-ages.types.ChoosingGoods": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "choosing_goods";
            seat: number;
            card: string;
            amount: number;
            mixed: boolean;
        };
        /** @description The winner of the auction must bring its `total` to at least the `bid`, with one unit or more. */
        "through-the-ages.types.Colonising": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "colonising";
            seat: number;
            card: string;
            total: number;
            units: string[];
            bonus_cards: number;
            other_cards: number;
            bid: number;
        };
        /** @description The last stage is paid for; the wonder takes effect once it is marked. */
        "through-the-ages.types.CompletingWonder": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "completing_wonder";
            seat: number;
            card: string;
        };
        "through-the-ages.types.Components": {
            rules: components["schemas"]["through-the-ages.types.Rules"];
            cards: {
                [key: string]: components["schemas"]["through-the-ages.types.Card"];
            };
            first_edition: components["schemas"]["through-the-ages.types.Differences"];
        };
        "through-the-ages.types.CostInfo": {
            cost: components["schemas"]["through-the-ages.types.PriceFigures"];
        };
        /** @description The target of `other` may add to its `total`. An aggression fails if that reaches `attack`. */
        "through-the-ages.types.Defending": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "defending";
            seat: number;
            card: string;
            total: number;
            units: string[];
            bonus_cards: number;
            other_cards: number;
            other: number;
            attack: number;
        };
        /** @description The seat destroys one building of `other`, which may be itself. */
        "through-the-ages.types.Demolishing": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "demolishing";
            seat: number;
            card: string;
            other: number;
            urban_only: boolean;
        };
        /** @description Each value replaces that of the second edition. A card that the second edition lacks is given in full. */
        "through-the-ages.types.Differences": {
            rules: {
                [key: string]: unknown;
            };
            without: string[];
            cards: {
                [key: string]: {
                    [key: string]: unknown;
                };
            };
        };
        /** @description The seat must discard `count` more military cards, one at a time. */
        "through-the-ages.types.Discarding": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "discarding";
            seat: number;
            cause: string;
            count: number;
        };
        /** @description `build` also lowers the costs that an upgrade compares; `new_build` does not. `given` must not measure 0. */
        "through-the-ages.types.Discount": {
            /** @enum {string} */
            on: "build" | "develop" | "new_build" | "population" | "take";
            amount: number;
            /** @description If left out: `[]`. */
            kinds?: ("action" | "aggression" | "air_force" | "arena" | "artillery" | "bonus" | "cavalry" | "event" | "farm" | "government" | "infantry" | "lab" | "leader" | "library" | "mine" | "pact" | "special" | "tactic" | "temple" | "territory" | "theater" | "war" | "wonder")[];
            /** @description If left out: `null`. */
            given?: string | null;
        };
        /** @description Something done once. Its size is `amount` plus the weighted measures of `per`, divided and rounded down. */
        "through-the-ages.types.Effect": {
            /** @enum {string} */
            do: "annex" | "blue_tokens" | "civil_actions" | "culture" | "discard" | "draw" | "eliminate" | "food" | "food_for_resource" | "food_or_resources" | "free_action" | "goods" | "keeps_hand" | "lose_building" | "lose_colony" | "lose_next_civil_actions" | "lose_old_leader" | "lose_urban_building" | "nothing" | "pool" | "population" | "produce_food" | "produce_resources" | "purge" | "raid" | "resource_for_food" | "resources" | "ruin_wonder" | "run_economy" | "science" | "spare_civil" | "spare_military" | "steal_culture" | "steal_goods" | "steal_science" | "steal_technology" | "steal_yellow_tokens" | "take_cards" | "unit_science" | "yellow_tokens";
            /**
             * @description If left out: `"you"`.
             * @enum {string}
             */
            who?: "active" | "all" | "all_but_least_cultured" | "happiest" | "least_cultured" | "most_cultured" | "most_cultured_if_weak" | "most_discontent" | "rival" | "strongest" | "two_strongest" | "two_weakest" | "weakest" | "you";
            /** @description If left out: `null`. */
            other?: ("active" | "all" | "all_but_least_cultured" | "happiest" | "least_cultured" | "most_cultured" | "most_cultured_if_weak" | "most_discontent" | "rival" | "strongest" | "two_strongest" | "two_weakest" | "weakest" | "you") | null;
            /** @description If left out: `0`. */
            amount?: number;
            /** @description If left out: `{}`. */
            per?: {
                [key: string]: number;
            };
            /** @description If left out: `1`. */
            divisor?: number;
            /** @description If left out: `[1, 1, 1]`. */
            times_by_players?: [
                number,
                number,
                number
            ];
            /**
             * @description If left out: `"always"`.
             * @enum {string}
             */
            when?: "always" | "before_last_age" | "in_last_age";
        };
        /** @description The seat removes the leader or the unfinished wonder of `other`. */
        "through-the-ages.types.Eliminating": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "eliminating";
            seat: number;
            card: string;
            other: number;
        };
        /** @description The seat draws military cards, and its actions become available again. */
        "through-the-ages.types.EndingTurn": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ending_turn";
            seat: number;
            draws: number;
        };
        /** @description A military card whose back shows its age. `card` is null unless the viewer knows it. */
        "through-the-ages.types.FaceDown": {
            age: number;
            card: string | null;
        };
        /** @description First edition: the seat may throw a resource away if that lowers its corruption. `card` is the event, if any. */
        "through-the-ages.types.FacingCorruption": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "facing_corruption";
            seat: number;
            card: string | null;
        };
        /** @description The aggression or war of `seat` on `other` is about to be decided. */
        "through-the-ages.types.Fighting": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "fighting";
            seat: number;
            card: string;
            other: number;
        };
        /**
         * @description What the end of the player's turn would bring if it came now.
         *
         *     `culture` includes what a leader scores then. That aside, an `uprising` leaves the figures from `culture` to
         *     `corruption` at 0. `famine_culture` is lost for `missing_food`. `discards` is how far the military hand is over
         *     its limit.
         */
        "through-the-ages.types.Forecast": {
            uprising: boolean;
            culture: number;
            science: number;
            food_produced: number;
            consumption: number;
            missing_food: number;
            famine_culture: number;
            resources_produced: number;
            corruption: number;
            food_after: number;
            resources_after: number;
            draws: number;
            discards: number;
        };
        /** @description The blue bank was short by the seat's `blue_owed`; it chooses the stored tokens that make up for it. */
        "through-the-ages.types.GivingUpTokens": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "giving_up_tokens";
            seat: number;
        };
        /** @description A civil card in hand. The costs are in science, and null where they do not apply. */
        "through-the-ages.types.HandCard": {
            card: string;
            science_cost: number | null;
            revolution_cost: number | null;
        };
        /** @description What a card does while it is in play. On a card that holds workers, `gives` counts once for each. */
        "through-the-ages.types.Lasting": {
            /** @description If left out: `{}`. */
            gives?: {
                blue_tokens?: number;
                civil_actions?: number;
                colonisation?: number;
                culture?: number;
                food?: number;
                hand_limit?: number;
                happiness?: number;
                military_actions?: number;
                resources?: number;
                science?: number;
                strength?: number;
                urban_limit?: number;
                yellow_tokens?: number;
            };
            /** @description If left out: `[]`. */
            rates?: components["schemas"]["through-the-ages.types.Rate"][];
            /** @description If left out: `{}`. */
            powers?: {
                attack_bonus?: number;
                attack_cost_factor?: number;
                better_colonisation_cards?: number;
                building_discount?: number;
                cavalry_sacrifice?: number;
                cheaper_after_new_leader?: number;
                colonise_by_discards?: number;
                defence_factor?: number;
                double_best_mine?: number;
                double_faces?: number;
                ends_on_attack?: number;
                extra_face?: number;
                foresight?: number;
                infantry_as_cavalry?: number;
                labs_produce?: number;
                military_revolution?: number;
                no_attack?: number;
                no_tactic?: number;
                no_war_on_you?: number;
                no_wonder_surcharge?: number;
                pacifist?: number;
                parting_face?: number;
                rival_surcharge?: number;
                second_politics?: number;
                shared_research?: number;
                stages_at_once?: number;
            };
            /** @description If left out: `[]`. */
            discounts?: components["schemas"]["through-the-ages.types.Discount"][];
            /** @description If left out: `[]`. */
            triggers?: components["schemas"]["through-the-ages.types.Trigger"][];
            /** @description If left out: `[]`. */
            permits?: components["schemas"]["through-the-ages.types.Permit"][];
            /** @description If left out: `[]`. */
            abilities?: components["schemas"]["through-the-ages.types.Ability"][];
        };
        /** @description Fields that are 0, false or empty are left out. */
        "through-the-ages.types.ListedCard": {
            /** @description If left out: `{}`. */
            gives?: {
                blue_tokens?: number;
                civil_actions?: number;
                colonisation?: number;
                culture?: number;
                food?: number;
                hand_limit?: number;
                happiness?: number;
                military_actions?: number;
                resources?: number;
                science?: number;
                strength?: number;
                urban_limit?: number;
                yellow_tokens?: number;
            };
            /** @description If left out: `[]`. */
            rates?: components["schemas"]["through-the-ages.types.Rate"][];
            /** @description If left out: `{}`. */
            powers?: {
                attack_bonus?: number;
                attack_cost_factor?: number;
                better_colonisation_cards?: number;
                building_discount?: number;
                cavalry_sacrifice?: number;
                cheaper_after_new_leader?: number;
                colonise_by_discards?: number;
                defence_factor?: number;
                double_best_mine?: number;
                double_faces?: number;
                ends_on_attack?: number;
                extra_face?: number;
                foresight?: number;
                infantry_as_cavalry?: number;
                labs_produce?: number;
                military_revolution?: number;
                no_attack?: number;
                no_tactic?: number;
                no_war_on_you?: number;
                no_wonder_surcharge?: number;
                pacifist?: number;
                parting_face?: number;
                rival_surcharge?: number;
                second_politics?: number;
                shared_research?: number;
                stages_at_once?: number;
            };
            /** @description If left out: `[]`. */
            discounts?: components["schemas"]["through-the-ages.types.Discount"][];
            /** @description If left out: `[]`. */
            triggers?: components["schemas"]["through-the-ages.types.Trigger"][];
            /** @description If left out: `[]`. */
            permits?: components["schemas"]["through-the-ages.types.Permit"][];
            /** @description If left out: `[]`. */
            abilities?: components["schemas"]["through-the-ages.types.Ability"][];
            name: string;
            age: number;
            /** @enum {string} */
            kind: "action" | "aggression" | "air_force" | "arena" | "artillery" | "bonus" | "cavalry" | "event" | "farm" | "government" | "infantry" | "lab" | "leader" | "library" | "mine" | "pact" | "special" | "tactic" | "temple" | "territory" | "theater" | "war" | "wonder";
            copies: [
                number,
                number,
                number
            ];
            /** @description If left out: `[]`. */
            effects?: components["schemas"]["through-the-ages.types.Effect"][];
            /** @description If left out: `0`. */
            science?: number;
            /** @description If left out: `0`. */
            revolution?: number;
            /** @description If left out: `0`. */
            build?: number;
            /** @description If left out: `[]`. */
            stages?: number[];
            /** @description If left out: `null`. */
            branch?: ("construction" | "exploration" | "law" | "warfare") | null;
            /** @description If left out: `0`. */
            military_actions?: number;
            /** @description If left out: `false`. */
            costs_target_level?: boolean;
            /** @description If left out: `[]`. */
            targets?: ("colony" | "leader" | "wonder")[];
            /** @description If left out: `0`. */
            reward?: number;
            /** @description If left out: `null`. */
            raid?: components["schemas"]["through-the-ages.types.Raid"] | null;
            /** @description If left out: `null`. */
            army?: components["schemas"]["through-the-ages.types.Army"] | null;
            /** @description If left out: `null`. */
            sides?: [
                components["schemas"]["through-the-ages.types.Lasting"],
                components["schemas"]["through-the-ages.types.Lasting"]
            ] | null;
            /** @description If left out: `0`. */
            defence?: number;
            /** @description If left out: `0`. */
            colonisation?: number;
            id: string;
            /** @enum {string} */
            deck: "civil" | "military";
            text: string;
        };
        "through-the-ages.types.ListedEdition": {
            cards: {
                [key: string]: components["schemas"]["through-the-ages.types.ListedCard"];
            };
            rules: components["schemas"]["through-the-ages.types.Rules"];
        };
        /** @description The seat chooses the colony that it loses. */
        "through-the-ages.types.LosingColony": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "losing_colony";
            seat: number;
            card: string;
        };
        /** @description The seat has no unused worker, and must return `count` more from its cards to the yellow bank. */
        "through-the-ages.types.LosingWorkers": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "losing_workers";
            seat: number;
            card: string;
            count: number;
        };
        /** @description The next seat begins its turn, or the game ends. */
        "through-the-ages.types.NextTurn": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "next_turn";
        };
        /** @description The seat's action phase begins; in the first edition, with a check of the military hand limit. */
        "through-the-ages.types.OpeningActions": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "opening_actions";
            seat: number;
        };
        /** @description An exclusive tactic becomes common, and the seat's politics begin. */
        "through-the-ages.types.OpeningPolitics": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "opening_politics";
            seat: number;
        };
        /** @description `parties` holds side A, then side B. The card lies in the area of `owner`, who offered it. */
        "through-the-ages.types.Pact": {
            card: string;
            owner: number;
            parties: [
                number,
                number
            ];
        };
        /** @description An ordinary action on special terms. `recruit` grows and builds a unit; `convert` upgrades across types. */
        "through-the-ages.types.Permit": {
            /** @enum {string} */
            action: "build" | "convert" | "develop" | "population" | "recruit" | "stage" | "upgrade";
            /** @description If left out: `[]`. */
            kinds?: ("action" | "aggression" | "air_force" | "arena" | "artillery" | "bonus" | "cavalry" | "event" | "farm" | "government" | "infantry" | "lab" | "leader" | "library" | "mine" | "pact" | "special" | "tactic" | "temple" | "territory" | "theater" | "war" | "wonder")[];
            /** @description If left out: `null`. */
            card?: string | null;
            /** @description If left out: `0`. */
            discount?: number;
            /** @description If left out: `false`. */
            free?: boolean;
            /** @description If left out: `1`. */
            civil_actions?: number;
            /** @description If left out: `0`. */
            military_actions?: number;
            /** @description If left out: `false`. */
            once_per_turn?: boolean;
        };
        /**
         * @description One civilisation. `culture`, `science`, `food` and `resources` are its stocks.
         *
         *     `wonders` are the completed ones, `ruins` among them; those in `extra_faces` have a bequeathed happy face.
         *     `holds_tactic` tells that the tactic is the player's own card and not a common one. `growth_cost` is the food for
         *     the next worker, null with an empty bank. `blue_owed` tokens are about to be given up from stores. `lost_actions`
         *     will be missing in the next turn. `used_for_good` names the leaders whose once-a-game ability is spent.
         */
        "through-the-ages.types.PlayerView": {
            seat: number;
            resigned: boolean;
            culture: number;
            science: number;
            food: number;
            resources: number;
            ratings: components["schemas"]["through-the-ages.types.RatingsView"];
            civil_actions_left: number;
            military_actions_left: number;
            government: string;
            urban_limit: number;
            leader: string | null;
            leader_ages: number[];
            workplaces: components["schemas"]["through-the-ages.types.Workplace"][];
            specials: string[];
            wonders: string[];
            ruins: string[];
            extra_faces: string[];
            unfinished_wonder: string | null;
            stages_built: number;
            colonies: string[];
            tactic: string | null;
            holds_tactic: boolean;
            armies: number;
            obsolete_armies: number;
            unused_workers: number;
            yellow_bank: number;
            growth_cost: number | null;
            happiness_required: number;
            discontent: number;
            blue_bank: number;
            blue_owed: number;
            civil_hand: components["schemas"]["through-the-ages.types.HandCard"][];
            civil_hand_limit: number;
            military_hand: components["schemas"]["through-the-ages.types.FaceDown"][];
            military_hand_limit: number;
            used_for_good: string[];
            lost_actions: number;
            skips_politics: boolean;
            turn: components["schemas"]["through-the-ages.types.Turn"];
            forecast: components["schemas"]["through-the-ages.types.Forecast"];
        };
        /** @description The seat takes up to `amount` from `other`, in the mix of food and resources that it chooses. */
        "through-the-ages.types.Plundering": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "plundering";
            seat: number;
            card: string;
            other: number;
            amount: number;
        };
        /** @description The seat takes one political action or passes. A `second` one uses up the leader's ability, unless it passes. */
        "through-the-ages.types.Politics": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "politics";
            seat: number;
            second: boolean;
        };
        /**
         * @description Fields that are 0 or empty are left out.
         *
         *     `pool` is paid from the turn's resources for units. `tokens` has the blue tokens that each card gains or loses.
         *     `swapped` and `unit_science` tell that the turn's swap of goods, or its discount on a unit technology, is used up.
         */
        "through-the-ages.types.Price": {
            /** @description If left out: `0`. */
            civil_actions?: number;
            /** @description If left out: `0`. */
            military_actions?: number;
            /** @description If left out: `0`. */
            science?: number;
            /** @description If left out: `0`. */
            food?: number;
            /** @description If left out: `0`. */
            resources?: number;
            /** @description If left out: `0`. */
            pool?: number;
            /** @description If left out: `{}`. */
            tokens?: {
                [key: string]: number;
            };
            /** @description If left out: `false`. */
            swapped?: boolean;
            /** @description If left out: `false`. */
            unit_science?: boolean;
        };
        "through-the-ages.types.PriceFigures": {
            civil_actions: number;
            food: number;
            military_actions: number;
            pool: number;
            resources: number;
            science: number;
        };
        /** @description The seat scores, produces, consumes and pays for corruption, unless it faces an uprising. */
        "through-the-ages.types.Producing": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "producing";
            seat: number;
        };
        /** @description One choice of urban card for each of `levels`, its highest level; each destroys up to `most` buildings. */
        "through-the-ages.types.Raid": {
            levels: number[];
            /** @description If left out: `1`. */
            most?: number;
            /** @description If left out: `true`. */
            round_up?: boolean;
        };
        /**
         * @description The seat destroys up to `most` urban buildings on a card of `other`, once for each of the highest `levels`.
         *
         *     `razed` is the printed cost of what it has destroyed so far. The lowest level comes first, so all can be used.
         */
        "through-the-ages.types.Raiding": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "raiding";
            seat: number;
            card: string;
            other: number;
            levels: number[];
            most: number;
            round_up: boolean;
            razed: number;
        };
        /** @description A rating that grows with something on the board. `adds_to` names the buildings whose output it counts as. */
        "through-the-ages.types.Rate": {
            /** @enum {string} */
            rating: "culture" | "science" | "strength";
            per: {
                [key: string]: number;
            };
            /** @description If left out: `false`. */
            of_partner?: boolean;
            /** @description If left out: `[]`. */
            adds_to?: ("action" | "aggression" | "air_force" | "arena" | "artillery" | "bonus" | "cavalry" | "event" | "farm" | "government" | "infantry" | "lab" | "leader" | "library" | "mine" | "pact" | "special" | "tactic" | "temple" | "territory" | "theater" | "war" | "wonder")[];
        };
        /** @description `value` is the sum of the sources, held within the rating's limits. */
        "through-the-ages.types.Rating": {
            value: number;
            sources: components["schemas"]["through-the-ages.types.Source"][];
        };
        /** @description `culture` and `science` are the rates. The actions are the totals, spent or not. */
        "through-the-ages.types.RatingsView": {
            culture: components["schemas"]["through-the-ages.types.Rating"];
            science: components["schemas"]["through-the-ages.types.Rating"];
            strength: components["schemas"]["through-the-ages.types.Rating"];
            happiness: components["schemas"]["through-the-ages.types.Rating"];
            civil_actions: components["schemas"]["through-the-ages.types.Rating"];
            military_actions: components["schemas"]["through-the-ages.types.Rating"];
            colonisation: components["schemas"]["through-the-ages.types.Rating"];
        };
        /** @description One effect of `card` that is still to reach `seat`. Its size was fixed when the card began to resolve. */
        "through-the-ages.types.Resolving": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "resolving";
            seat: number;
            card: string;
            /** @enum {string} */
            do: "annex" | "blue_tokens" | "civil_actions" | "culture" | "discard" | "draw" | "eliminate" | "food" | "food_for_resource" | "food_or_resources" | "free_action" | "goods" | "keeps_hand" | "lose_building" | "lose_colony" | "lose_next_civil_actions" | "lose_old_leader" | "lose_urban_building" | "nothing" | "pool" | "population" | "produce_food" | "produce_resources" | "purge" | "raid" | "resource_for_food" | "resources" | "ruin_wonder" | "run_economy" | "science" | "spare_civil" | "spare_military" | "steal_culture" | "steal_goods" | "steal_science" | "steal_technology" | "steal_yellow_tokens" | "take_cards" | "unit_science" | "yellow_tokens";
            amount: number;
            other: number | null;
        };
        /** @description Ends the match. Ranks count from 1, and are None for a match that was called off. */
        "through-the-ages.types.Result": {
            ranks: number[] | null;
            scores: number[];
            reason: string;
        };
        /** @description `id` stays with a card as it slides, and is 0 in an empty space. `cost` is the viewer's, in civil actions. */
        "through-the-ages.types.RowSpace": {
            space: number;
            id: number;
            card: string | null;
            cost: number;
        };
        /** @description The seat chooses the wonder of age A or I that becomes a ruin. */
        "through-the-ages.types.RuiningWonder": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ruining_wonder";
            seat: number;
            card: string;
        };
        /** @description The figures and switches of one edition. `components/rules.toml` explains each. */
        "through-the-ages.types.Rules": {
            government: string;
            workers: {
                [key: string]: number;
            };
            unused_workers: number;
            yellow_bank: number;
            blue_bank: number;
            row_costs: number[];
            sweep: [
                number,
                number,
                number
            ];
            extra_events: number;
            yellow_bands: components["schemas"]["through-the-ages.types.YellowBand"][];
            blue_bands: components["schemas"]["through-the-ages.types.BlueBand"][];
            production: [
                "consumption" | "corruption" | "food" | "resources",
                "consumption" | "corruption" | "food" | "resources",
                "consumption" | "corruption" | "food" | "resources",
                "consumption" | "corruption" | "food" | "resources"
            ];
            famine_culture: number;
            most_happiness: number;
            most_draws: number;
            yellow_lost_per_age: number;
            ruin_culture: number;
            place_points: [
                [
                    number,
                    number
                ],
                [
                    number,
                    number,
                    number
                ],
                [
                    number,
                    number,
                    number,
                    number
                ]
            ];
            scored_last: string[];
            ceilings: {
                culture?: number;
                science?: number;
                science_points?: number;
                strength?: number;
            };
            leader_refund: boolean;
            revolution_comes_first: boolean;
            revolution_by_card: boolean;
            markers_from_stores: boolean;
            common_tactics: boolean;
            copy_tactic_cost: number;
            sacrifices: boolean;
            only_weaker_targets: boolean;
            any_card_defends: boolean;
            discard_after_politics: boolean;
            draws_in_uprising: boolean;
            corruption_takes_food: boolean;
            may_waste_resource: boolean;
            events_produce_extras: boolean;
            may_seize_duplicates: boolean;
            may_resign_in_last_age: boolean;
            cancelled_war_culture: number;
        };
        /** @description The seat may take special technologies for their cost out of `amount`. Passing takes the rest as science. */
        "through-the-ages.types.SeizingTechnology": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seizing_technology";
            seat: number;
            card: string;
            other: number;
            amount: number;
        };
        "through-the-ages.types.SettingUp": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "setting_up";
        };
        /** @description What one card adds to a rating, all its workers together. */
        "through-the-ages.types.Source": {
            card: string;
            amount: number;
        };
        /** @description The event makes the seat pay for consumption and corruption. It may first announce a swap of goods, or pass. */
        "through-the-ages.types.SwappingGoods": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "swapping_goods";
            seat: number;
            card: string;
        };
        /** @description The seat may take cards from the row for the `budget` of civil actions that is left, or pass to stop. */
        "through-the-ages.types.TakingCards": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "taking_cards";
            seat: number;
            card: string;
            budget: number;
            has_taken: boolean;
        };
        "through-the-ages.types.Trigger": {
            /** @enum {string} */
            on: "action_phase" | "being_attacked" | "developing" | "end_of_turn" | "leaving_play" | "revolution" | "taking_technology";
            effects: components["schemas"]["through-the-ages.types.Effect"][];
        };
        /**
         * @description What lapses at the end of a player's turn.
         *
         *     `pool` is resources for units only, `spare_*` are actions beyond the total, `unit_science` is off the next unit
         *     technology, `fresh` lists the action cards just taken and `used` the cards whose ability is used up.
         */
        "through-the-ages.types.Turn": {
            pool: number;
            spare_civil: number;
            spare_military: number;
            unit_science: number;
            food_for_resource: number;
            resource_for_food: number;
            keeps_hand: number;
            fresh: string[];
            used: string[];
            civil_acted: boolean;
            military_acted: boolean;
            tactic_changed: boolean;
            leader_replaced: boolean;
        };
        /** @description Declared, and fought at the start of the attacker's next turn. */
        "through-the-ages.types.War": {
            card: string;
            attacker: number;
            defender: number;
        };
        /** @description A farm, mine, urban or unit card in play, its workers and blue tokens, and what one more worker costs. */
        "through-the-ages.types.Workplace": {
            card: string;
            workers: number;
            tokens: number;
            build_cost: number;
        };
        /**
         * @description Ages are numbers: 0 is A and 4 is IV. Cards are ids in the catalogue of this `edition`.
         *
         *     `order` has the seats still in the game, in turn order. `civil_deck` lists the cards still to be dealt, sorted.
         *     `current_events` has its top first, and `own_current_events` are the viewer's cards somewhere in it.
         *     `deck_players` is the number of players that each age's decks were made for. `open_discards` were played face up,
         *     and `military_removed` have left the game face up. `final_measures` is there at the end: for each measure that
         *     an event of age III is scored by, its value for each seat.
         */
        "through-the-ages.types.WorldView": {
            edition: number;
            round: number;
            age: number;
            is_last_round: boolean;
            active: number;
            starter: number;
            order: number[];
            players: components["schemas"]["through-the-ages.types.PlayerView"][];
            row: components["schemas"]["through-the-ages.types.RowSpace"][];
            cards_dealt: number;
            civil_deck: string[];
            military_deck_size: number;
            deck_players: number[];
            current_events: components["schemas"]["through-the-ages.types.FaceDown"][];
            own_current_events: string[];
            future_events: components["schemas"]["through-the-ages.types.FaceDown"][];
            past_events: string[];
            foreseen_by: number[];
            common_tactics: string[];
            pacts: components["schemas"]["through-the-ages.types.Pact"][];
            wars: components["schemas"]["through-the-ages.types.War"][];
            open_discards: string[];
            military_removed: string[];
            /** @description If left out: `{}`. */
            final_measures?: {
                [key: string]: number[];
            };
        };
        /** @description Holds while the yellow bank has at least `tokens`. `growth` is the food that a new worker costs. */
        "through-the-ages.types.YellowBand": {
            tokens: number;
            growth: number;
            consumption: number;
            happiness: number;
        };
        /** @description Sign the pact that the step names. */
        "through-the-ages.unavailable_actions.AcceptPact": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "accept_pact";
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Play an aggression or declare a war. */
        "through-the-ages.unavailable_actions.Attack": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "attack";
            card: string;
            target: number;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Promise a colonising force of at least this size. */
        "through-the-ages.unavailable_actions.Bid": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "bid";
            force: number;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Put a worker on a farm, mine, urban or unit card. */
        "through-the-ages.unavailable_actions.Build": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "build";
            card: string;
            using: string | null;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Build the next stages of your unfinished wonder. */
        "through-the-ages.unavailable_actions.BuildStages": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "build_stages";
            count: number;
            using: string | null;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description End a pact to which you are a party. */
        "through-the-ages.unavailable_actions.CancelPact": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "cancel_pact";
            card: string;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description How much of a gain, loss or theft is food, and how much resources. A loss is negative. */
        "through-the-ages.unavailable_actions.ChooseGoods": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "choose_goods";
            food: number;
            resources: number;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Go with the `total` that the step shows. */
        "through-the-ages.unavailable_actions.Commit": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "commit";
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Adopt a common tactic. */
        "through-the-ages.unavailable_actions.CopyTactic": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "copy_tactic";
            card: string;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Destroy buildings on one card of `owner`. */
        "through-the-ages.unavailable_actions.Demolish": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "demolish";
            owner: number;
            card: string;
            count: number;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Destroy a building or disband a unit. Its worker becomes unused. */
        "through-the-ages.unavailable_actions.Destroy": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "destroy";
            card: string;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Put a technology from your hand into play. A government may come by `revolution` instead. */
        "through-the-ages.unavailable_actions.Develop": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "develop";
            card: string;
            revolution: boolean;
            using: string | null;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Discard a military card face down. */
        "through-the-ages.unavailable_actions.Discard": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "discard";
            card: string;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Add 1 to your force by discarding a military card face down. */
        "through-the-ages.unavailable_actions.DiscardForBonus": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "discard_for_bonus";
            card: string;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Remove the loser's leader or unfinished wonder from the game. */
        "through-the-ages.unavailable_actions.Eliminate": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "eliminate";
            card: string;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Stop acting. Your `forecast` in the view says what follows. */
        "through-the-ages.unavailable_actions.EndTurn": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "end_turn";
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Name the colony that you lose, or the wonder that falls into ruin. */
        "through-the-ages.unavailable_actions.GiveUp": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "give_up";
            card: string;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Give up a blue token from this card, without change. */
        "through-the-ages.unavailable_actions.GiveUpToken": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "give_up_token";
            card: string;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Move a token from the yellow bank to your unused workers. */
        "through-the-ages.unavailable_actions.IncreasePopulation": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "increase_population";
            using: string | null;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Return a worker from this card to the yellow bank. */
        "through-the-ages.unavailable_actions.LoseWorker": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "lose_worker";
            card: string;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description `side` is the one that you take. Where both sides are alike it is `a`. */
        "through-the-ages.unavailable_actions.OfferPact": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "offer_pact";
            card: string;
            partner: number;
            /** @enum {string} */
            side: "a" | "b";
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Take no political action, leave an auction, or do without (more of) what the step allows. */
        "through-the-ages.unavailable_actions.Pass": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pass";
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Play an action card that includes no other action. Those that do appear as that action's `using`. */
        "through-the-ages.unavailable_actions.PlayActionCard": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "play_action_card";
            card: string;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Add a bonus card's defence or colonisation value to your force. */
        "through-the-ages.unavailable_actions.PlayBonus": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "play_bonus";
            card: string;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Put a leader into play. `wonder` gets the departing leader's happy face, in place of the refunded action. */
        "through-the-ages.unavailable_actions.PlayLeader": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "play_leader";
            card: string;
            wonder: string | null;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Play a tactic from your hand. */
        "through-the-ages.unavailable_actions.PlayTactic": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "play_tactic";
            card: string;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Put an event or territory on the future events, score its age, and reveal the next current event. */
        "through-the-ages.unavailable_actions.PrepareEvent": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "prepare_event";
            card: string;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Send the pact back to its owner's hand. */
        "through-the-ages.unavailable_actions.RefusePact": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "refuse_pact";
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Leave the game as your political action. */
        "through-the-ages.unavailable_actions.Resign": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "resign";
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Add one unit to your force. It is lost when you commit. */
        "through-the-ages.unavailable_actions.Sacrifice": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "sacrifice";
            card: string;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Take the loser's colony or special technology. */
        "through-the-ages.unavailable_actions.Seize": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seize";
            card: string;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Take the card in a space of the row, counted from 1. With `using`, the event's budget pays the cost. */
        "through-the-ages.unavailable_actions.TakeCard": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "take_card";
            card: string;
            space: number;
            using: string | null;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Take back your last action. */
        "through-the-ages.unavailable_actions.Undo": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "undo";
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Move a worker from `card` to the better card `to`. */
        "through-the-ages.unavailable_actions.Upgrade": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "upgrade";
            card: string;
            to: string;
            using: string | null;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Use the ability of a leader or pact. `option` picks one of several, or the territory to colonise. */
        "through-the-ages.unavailable_actions.UseAbility": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "use_ability";
            card: string;
            option: string | null;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Pay one resource for nothing, which lowers the corruption that follows. An announced swap may make it a food. */
        "through-the-ages.unavailable_actions.WasteResource": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "waste_resource";
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        "walhalla.Action": components["schemas"]["walhalla.actions.Attack"] | components["schemas"]["walhalla.actions.Board"] | components["schemas"]["walhalla.actions.Decline"] | components["schemas"]["walhalla.actions.Dock"] | components["schemas"]["walhalla.actions.DrawShip"] | components["schemas"]["walhalla.actions.Hold"] | components["schemas"]["walhalla.actions.Join"] | components["schemas"]["walhalla.actions.Land"] | components["schemas"]["walhalla.actions.PlayCards"] | components["schemas"]["walhalla.actions.Trade"] | components["schemas"]["walhalla.actions.Yield"] | components["schemas"]["walhalla.actions.Undo"];
        "walhalla.Catalogue": components["schemas"]["walhalla.types.Catalogue"];
        "walhalla.Components": {
            /** @description The game's page in the manual describes it. */
            catalogue: components["schemas"]["walhalla.Catalogue"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "walhalla";
            hash: string;
        };
        "walhalla.Entry": components["schemas"]["stored.StoredEntry"];
        "walhalla.Event": components["schemas"]["walhalla.events.AxePlayed"] | components["schemas"]["walhalla.events.CardDrawn"] | components["schemas"]["walhalla.events.CardsSealed"] | components["schemas"]["walhalla.events.CardsShown"] | components["schemas"]["walhalla.events.CardsTraded"] | components["schemas"]["walhalla.events.DeckRenewed"] | components["schemas"]["walhalla.events.FightBegan"] | components["schemas"]["walhalla.events.GuestDeclined"] | components["schemas"]["walhalla.events.HiddenCardDrawn"] | components["schemas"]["walhalla.events.HiddenCardsSealed"] | components["schemas"]["walhalla.events.InvasionBegan"] | components["schemas"]["walhalla.events.LandCleared"] | components["schemas"]["walhalla.events.LandLaid"] | components["schemas"]["walhalla.events.PointsScored"] | components["schemas"]["walhalla.events.ReinforcementsArrived"] | components["schemas"]["walhalla.events.ShieldPlayed"] | components["schemas"]["walhalla.events.ShipDocked"] | components["schemas"]["walhalla.events.ShipDrawn"] | components["schemas"]["walhalla.events.SpaceHeld"] | components["schemas"]["walhalla.events.SpaceYielded"] | components["schemas"]["walhalla.events.StripScored"] | components["schemas"]["walhalla.events.TurnBegan"] | components["schemas"]["walhalla.events.ValhallaScored"] | components["schemas"]["walhalla.events.VikingBoarded"] | components["schemas"]["walhalla.events.VikingLanded"] | components["schemas"]["walhalla.events.VikingTurnedBack"] | components["schemas"]["walhalla.events.VikingsMustered"] | components["schemas"]["walhalla.events.MatchStarted"] | components["schemas"]["walhalla.events.SeatLeft"] | components["schemas"]["walhalla.events.Undone"] | components["schemas"]["walhalla.events.TimeReturned"] | components["schemas"]["walhalla.events.SeatAway"] | components["schemas"]["walhalla.events.AutoPlayed"] | components["schemas"]["walhalla.events.MatchEnded"];
        /** @description A match as one viewer may see it. */
        "walhalla.Match": {
            actions: components["schemas"]["walhalla.Action"][];
            /** @description Time away stops a player's clock. Never with a live clock. */
            allow_away: boolean;
            /** @description Actions can be taken back, where the game lets them. */
            allow_undo: boolean;
            /**
             * Format: date-time
             * @description When this version was stored.
             */
            at: string;
            clock: components["schemas"]["ClockSetting"];
            /** @description Null for a bot. */
            clocks: (components["schemas"]["SeatClock"] | null)[];
            /** @description The operator has stopped all clocks. */
            clocks_frozen: boolean;
            /** @description The hash of the match's components. */
            components: string;
            /** @description Yours if your clock runs, else the earliest. */
            deadline: string | null;
            /** @description Names the question now put to you. */
            decision: string | null;
            forked_from: components["schemas"]["ForkPoint"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "walhalla";
            /** @description After the end: the record's last hash. */
            head: string | null;
            id: string;
            /** @enum {string} */
            latest_status: "finished" | "running";
            /** @description Differs from `version` when looking back. */
            latest_version: number;
            live: boolean;
            /** @description What texts call each seat, bots included. */
            names: string[];
            /** @description When the game's own timer moves the match on. */
            next_tick_at: string | null;
            /** @description You may act, but nobody waits for you. */
            optional: boolean;
            options: components["schemas"]["walhalla.Options"];
            private: boolean;
            rated: boolean;
            /** @description Its `reason` is the game's own, `resignation`, `timeout` or `aborted`. */
            result: components["schemas"]["MatchResult"] | null;
            /** @description Yours; null for a spectator. */
            seat: number | null;
            seats: components["schemas"]["MatchSeat"][];
            seed_chosen: boolean;
            /** @description The SHA-256 of the seed that the record will show. */
            seed_hash: string;
            /** @enum {string} */
            status: "finished" | "running";
            /** @description Still to be played, the current first. */
            steps: components["schemas"]["walhalla.Step"][];
            to_act: number[];
            version: number;
            /** @description What you may know. */
            view: components["schemas"]["walhalla.View"];
            /** @description Left out if there are none. */
            warnings?: components["schemas"]["Warning"][];
        };
        "walhalla.MatchVersion": {
            /**
             * Format: date-time
             * @description When it was stored.
             */
            at: string;
            events: components["schemas"]["walhalla.Event"][];
            /** @description In a stream, with the newest version. */
            match?: components["schemas"]["walhalla.Match"];
            /**
             * Format: date-time
             * @description Beside `match`.
             */
            server_time?: string;
            version: number;
            /** @description True if an action of yours made this version, and else left out. */
            yours?: boolean;
        };
        "walhalla.NewMatch": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "walhalla";
            /** @description As `GET /v1/games` lists them. */
            options?: components["schemas"]["walhalla.PostedOptions"] | null;
            /** @description By default, three days a decision. */
            clock?: components["schemas"]["Clock"] | null;
            /** @description With false, no action can be taken back. */
            allow_undo?: boolean;
            /** @description With false, time away stops no clock. It never stops a live one. */
            allow_away?: boolean;
            /**
             * @description In seat order: a player's id, or `bot:` and a level.
             * @example [
             *       "p-2222222222222222",
             *       "bot:easy"
             *     ]
             */
            seats: string[];
            /** @description If left out: `false`. */
            rated?: boolean;
            /** @description If left out: `false`. */
            private?: boolean;
            /** @description Seats players whom a block keeps apart. If left out: `false`. */
            despite_blocks?: boolean;
            /** @description Yours. It stays in the record, and is public with it. */
            metadata?: {
                [key: string]: unknown;
            } | null;
        };
        "walhalla.NewTable": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "walhalla";
            /** @description As `GET /v1/games` lists them. */
            options?: components["schemas"]["walhalla.PostedOptions"] | null;
            /** @description By default, three days a decision. */
            clock?: components["schemas"]["Clock"] | null;
            /** @description With false, no action can be taken back. */
            allow_undo?: boolean;
            /** @description With false, time away stops no clock. It never stops a live one. */
            allow_away?: boolean;
            /**
             * @description In seat order: `me`, `open`, `bot:` and a level, or the id of a player to challenge.
             * @example [
             *       "me",
             *       "bot:easy"
             *     ]
             */
            seats: string[];
            /** @description If left out: `false`. */
            rated?: boolean;
            /** @description Joined by invitation code, and hidden from strangers. If left out: `false`. */
            private?: boolean;
            /** @description Shuffles the seats when the table starts. If left out: `false`. */
            random_seating?: boolean;
            /** @description Makes chance repeatable. */
            seed?: string | null;
            fork?: components["schemas"]["Fork"] | null;
        };
        "walhalla.NewTicket": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "walhalla";
            /** @description As `GET /v1/games` lists them. */
            options?: components["schemas"]["walhalla.PostedOptions"] | null;
            /** @description By default, three days a decision. */
            clock?: components["schemas"]["Clock"] | null;
            /** @description With false, no action can be taken back. */
            allow_undo?: boolean;
            /** @description With false, time away stops no clock. It never stops a live one. */
            allow_away?: boolean;
            /** @description The number of seats. */
            players: number;
            /** @description Bots take the empty seats after this wait. */
            bots_after_s?: number | null;
            /**
             * @description Their level; `easy` by default.
             * @enum {string}
             */
            bot?: "random" | "easy" | "hard";
        };
        "walhalla.NewTournament": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "walhalla";
            /** @description As `GET /v1/games` lists them. */
            options?: components["schemas"]["walhalla.PostedOptions"] | null;
            /** @description By default, three days a decision. */
            clock?: components["schemas"]["Clock"] | null;
            /** @description With false, no action can be taken back. */
            allow_undo?: boolean;
            /** @description With true, time away stops slow clocks, and so holds up the round. If left out: `false`. */
            allow_away?: boolean;
            /** @example The winter cup */
            name: string;
            /** @enum {string} */
            format: "swiss" | "round_robin" | "knockout" | "arena";
            /** @description The size of a table. */
            players: number;
            /** @description Of a Swiss. By default, enough for the field. */
            rounds?: number | null;
            /** @description If left out: `false`. */
            rated?: boolean;
            /** @description Joined by invitation code, and hidden from strangers. If left out: `false`. */
            private?: boolean;
            /**
             * Format: date-time
             * @description Without it, the host starts the tournament.
             */
            starts_at?: string | null;
            /** @description At its start, the next of the series opens. */
            repeat_every_s?: number | null;
            /** @description Between rounds; in an arena, between a player's matches. If left out: `0`. */
            break_s?: number;
            /** @description For how long an arena pairs. An hour by default. */
            duration_s?: number | null;
            /** @description The size of the field. */
            max_players?: number | null;
        };
        "walhalla.Options": components["schemas"]["walhalla.types.InvasionOptions"];
        "walhalla.PostedAction": components["schemas"]["walhalla.posted_actions.Attack"] | components["schemas"]["walhalla.posted_actions.Board"] | components["schemas"]["walhalla.posted_actions.Decline"] | components["schemas"]["walhalla.posted_actions.Dock"] | components["schemas"]["walhalla.posted_actions.DrawShip"] | components["schemas"]["walhalla.posted_actions.Hold"] | components["schemas"]["walhalla.posted_actions.Join"] | components["schemas"]["walhalla.posted_actions.Land"] | components["schemas"]["walhalla.posted_actions.PlayCards"] | components["schemas"]["walhalla.posted_actions.Trade"] | components["schemas"]["walhalla.posted_actions.Yield"] | components["schemas"]["walhalla.posted_actions.Undo"];
        "walhalla.PostedOptions": components["schemas"]["walhalla.posted.InvasionOptions"];
        /** @description The whole record of a finished match, as `meadhall verify` reads it. */
        "walhalla.Record": {
            components: components["schemas"]["walhalla.StoredComponents"];
            entries: components["schemas"]["walhalla.Entry"][];
            format: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "walhalla";
            /** @description The hash of the last entry. */
            head: string;
            id: string;
            result: components["schemas"]["MatchResult"];
            seats: components["schemas"]["Holder"][];
            seed: string;
            seed_hash: string;
        };
        "walhalla.Step": components["schemas"]["walhalla.types.Attacking"] | components["schemas"]["walhalla.types.Boarding"] | components["schemas"]["walhalla.types.Defending"] | components["schemas"]["walhalla.types.Docking"] | components["schemas"]["walhalla.types.Inviting"] | components["schemas"]["walhalla.types.Landing"] | components["schemas"]["walhalla.types.NextInvasion"] | components["schemas"]["walhalla.types.NextTurn"] | components["schemas"]["walhalla.types.Scoring"] | components["schemas"]["walhalla.types.SettingUp"] | components["schemas"]["walhalla.types.Trading"];
        "walhalla.StoredComponents": components["schemas"]["walhalla.types.Components"];
        "walhalla.Table": {
            /** @description Time away stops a player's clock. Never with a live clock. */
            allow_away: boolean;
            /** @description Actions can be taken back, where the game lets them. */
            allow_undo: boolean;
            clock: components["schemas"]["ClockSetting"];
            /** Format: date-time */
            created_at: string;
            /** @description While it is open. */
            expires_at: string | null;
            fork: components["schemas"]["ForkPoint"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "walhalla";
            host: string;
            id: string;
            /** @description That of a private table, while it is open. */
            invitation_code: string | null;
            live: boolean;
            /** @description The match's id, once it can be played. */
            match: string | null;
            /** @description The match's path, once it can be played. */
            match_url: string | null;
            options: components["schemas"]["walhalla.Options"];
            private: boolean;
            random_seating: boolean;
            rated: boolean;
            /** @description Why it was cancelled: `host_left`, `declined`, `expired` or `start_failed`. */
            reason: string | null;
            /** @description The id of the match before. */
            rematch_of: string | null;
            /** @description The caller's. */
            seat: number | null;
            seats: components["schemas"]["LobbySeat"][];
            seed_chosen: boolean;
            /** @enum {string} */
            status: "cancelled" | "open" | "started";
        };
        "walhalla.Ticket": {
            /** @description Time away stops a player's clock. Never with a live clock. */
            allow_away: boolean;
            /** @description Actions can be taken back, where the game lets them. */
            allow_undo: boolean;
            /** @description The level of the bots, if any are wanted. */
            bot: string | null;
            bots_after_s: number | null;
            clock: components["schemas"]["ClockSetting"];
            /** Format: date-time */
            created_at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "walhalla";
            id: string;
            live: boolean;
            /** @description The match's id, once it can be played. */
            match: string | null;
            /** @description The match's path, once it can be played. */
            match_url: string | null;
            options: components["schemas"]["walhalla.Options"];
            players: number;
            private: boolean;
            rated: boolean;
            /** @description Why it was cancelled: `withdrawn`, `lapsed` or `start_failed`. */
            reason: string | null;
            /** @enum {string} */
            status: "cancelled" | "matched" | "waiting";
        };
        "walhalla.Tournament": {
            /** @description Time away stops a player's clock. Never with a live clock. */
            allow_away: boolean;
            /** @description Actions can be taken back, where the game lets them. */
            allow_undo: boolean;
            break_s: number;
            clock: components["schemas"]["ClockSetting"];
            /** Format: date-time */
            created_at: string;
            duration_s: number | null;
            ended_at: string | null;
            /** @description When an arena stops pairing. */
            ends_at: string | null;
            /** @description Without those who have left. */
            entrants: number;
            /** @enum {string} */
            format: "arena" | "knockout" | "round_robin" | "swiss";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "walhalla";
            host: string;
            host_name: string;
            id: string;
            invitation_code: string | null;
            live: boolean;
            max_players: number;
            /** @description Null unless the caller has joined. */
            me: components["schemas"]["OwnPlace"] | null;
            name: string;
            /** @description The id of the next of its series. */
            next: string | null;
            /** @description During a break. */
            next_round_at: string | null;
            options: components["schemas"]["walhalla.Options"];
            paused: boolean;
            /** @description The size of a table. */
            players: number;
            private: boolean;
            rated: boolean;
            /** @description Why it ended early: `too_few_players`, `host`, `operator` or `expired`. */
            reason: string | null;
            repeat_every_s: number | null;
            /** @description The latest that has been paired; 0 before the first. */
            round: number;
            /** @description How many there will be, where that is known. */
            rounds: number | null;
            /** @description Of the pairing. */
            seed: string;
            started_at: string | null;
            starts_at: string | null;
            /** @enum {string} */
            status: "cancelled" | "finished" | "open" | "running";
            /** @description Rises with every change. Give it as `after`, with `wait`, to hear of the next. */
            version: number;
        };
        "walhalla.UnavailableAction": components["schemas"]["walhalla.unavailable_actions.Attack"] | components["schemas"]["walhalla.unavailable_actions.Board"] | components["schemas"]["walhalla.unavailable_actions.Decline"] | components["schemas"]["walhalla.unavailable_actions.Dock"] | components["schemas"]["walhalla.unavailable_actions.DrawShip"] | components["schemas"]["walhalla.unavailable_actions.Hold"] | components["schemas"]["walhalla.unavailable_actions.Join"] | components["schemas"]["walhalla.unavailable_actions.Land"] | components["schemas"]["walhalla.unavailable_actions.PlayCards"] | components["schemas"]["walhalla.unavailable_actions.Trade"] | components["schemas"]["walhalla.unavailable_actions.Yield"] | components["schemas"]["walhalla.unavailable_actions.Undo"];
        /** @description A version on a socket. */
        "walhalla.VersionFrame": {
            /** @description The `id` of your `act` frame, whose move is now on disk. */
            ack?: string;
            /**
             * Format: date-time
             * @description When it was stored.
             */
            at: string;
            events: components["schemas"]["walhalla.Event"][];
            /** @description In a stream, with the newest version. */
            match?: components["schemas"]["walhalla.Match"];
            /**
             * Format: date-time
             * @description Beside `match`.
             */
            server_time?: string;
            version: number;
            /** @description True if an action of yours made this version, and else left out. */
            yours?: boolean;
        };
        "walhalla.View": components["schemas"]["walhalla.types.SagaView"];
        /** @description Go on with the fight, with or without an Axe, which makes holding dearer. */
        "walhalla.actions.Attack": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "attack";
            axe: boolean;
            /** @description For people. */
            label: string;
            info: components["schemas"]["walhalla.types.AttackInfo"];
        };
        /** @description Put a Viking from your supply in each of these places; there may be none. */
        "walhalla.actions.Board": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "board";
            places: ("bow" | "middle" | "stern")[];
            /** @description For people. */
            label: string;
        };
        /** @description Leave your marked place empty. */
        "walhalla.actions.Decline": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "decline";
            /** @description For people. */
            label: string;
        };
        /** @description Dock in the fjord's first free berth, with the `leading` end towards the board. */
        "walhalla.actions.Dock": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dock";
            /** @enum {string} */
            fjord: "A" | "AB" | "BC" | "C";
            /** @enum {string} */
            leading: "bow" | "stern";
            /** @description For people. */
            label: string;
            info: components["schemas"]["walhalla.types.BerthInfo"];
        };
        /** @description Stop trading, and turn up the next longship. */
        "walhalla.actions.DrawShip": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "draw_ship";
            /** @description For people. */
            label: string;
        };
        /** @description Keep the space by moving Vikings from Valhalla to Asgard; a Shield makes it cheaper. */
        "walhalla.actions.Hold": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "hold";
            shield: boolean;
            /** @description For people. */
            label: string;
            info: components["schemas"]["walhalla.types.CostInfo"];
        };
        /** @description Put a Viking in the place that is marked with your colour, on another player's turn. */
        "walhalla.actions.Join": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "join";
            /** @description For people. */
            label: string;
            info: components["schemas"]["walhalla.types.PlaceInfo"];
        };
        /** @description Go ashore on one of the two spaces beside your Viking. An occupied space means a fight. */
        "walhalla.actions.Land": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "land";
            space: string;
            /** @description For people. */
            label: string;
            info: components["schemas"]["walhalla.types.LandingInfo"];
        };
        /** @description Seal all your cards for this scoring: the terrain of each Tribute, and the strip of each Banner. */
        "walhalla.actions.PlayCards": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "play_cards";
            tributes: ("circle" | "forest" | "village" | "wheat")[];
            banners: ("A" | "B" | "C")[];
            /** @description For people. */
            label: string;
            info: components["schemas"]["walhalla.types.TributeInfo"];
        };
        /** @description Discard these cards, face up, to move one Viking from Asgard to your supply. */
        "walhalla.actions.Trade": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "trade";
            cards: ("axe" | "banner" | "shield" | "tribute_circle" | "tribute_forest" | "tribute_village" | "tribute_wheat")[];
            /** @description For people. */
            label: string;
        };
        /** @description Take back your last action. */
        "walhalla.actions.Undo": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "undo";
            /** @description For people. */
            label: string;
        };
        /** @description Give the space up. Your Viking goes to Valhalla. */
        "walhalla.actions.Yield": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "yield";
            /** @description For people. */
            label: string;
        };
        /** @description Only the seat itself is told. */
        "walhalla.events.AutoPlayed": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "auto_played";
            seat: number;
            /** @description For people. */
            text: string;
        };
        /** @description The attacker discards an Axe. */
        "walhalla.events.AxePlayed": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "axe_played";
            seat: number;
            /** @description For people. */
            text: string;
        };
        /** @description You draw this card. */
        "walhalla.events.CardDrawn": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "card_drawn";
            seat: number;
            /** @enum {string} */
            card: "axe" | "banner" | "shield" | "tribute_circle" | "tribute_forest" | "tribute_village" | "tribute_wheat";
            /** @description For people. */
            text: string;
        };
        /** @description Your own choice for the scoring. The cards stay in your hand until they are shown. */
        "walhalla.events.CardsSealed": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "cards_sealed";
            seat: number;
            choice: components["schemas"]["walhalla.types.ScoringCards"];
            /** @description For people. */
            text: string;
        };
        /** @description A sealed choice is opened, and its cards are discarded. */
        "walhalla.events.CardsShown": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "cards_shown";
            seat: number;
            choice: components["schemas"]["walhalla.types.ScoringCards"];
            /** @description For people. */
            text: string;
        };
        /** @description The cards are discarded, and the Viking goes from Asgard to the supply. */
        "walhalla.events.CardsTraded": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "cards_traded";
            cards: ("axe" | "banner" | "shield" | "tribute_circle" | "tribute_forest" | "tribute_village" | "tribute_wheat")[];
            viking: components["schemas"]["walhalla.types.Viking"];
            /** @description For people. */
            text: string;
        };
        /** @description The discards become the deck. */
        "walhalla.events.DeckRenewed": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "deck_renewed";
            /** @description For people. */
            text: string;
        };
        /** @description The Viking in `place` makes for an occupied space. */
        "walhalla.events.FightBegan": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "fight_began";
            space: string;
            /** @enum {string} */
            place: "bow" | "middle" | "stern";
            attacker: components["schemas"]["walhalla.types.Viking"];
            defender: components["schemas"]["walhalla.types.Viking"];
            /** @description For people. */
            text: string;
        };
        /** @description The marked place stays empty. */
        "walhalla.events.GuestDeclined": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "guest_declined";
            seat: number;
            /** @description For people. */
            text: string;
        };
        /** @description Another seat draws a card. */
        "walhalla.events.HiddenCardDrawn": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "hidden_card_drawn";
            seat: number;
            /** @description For people. */
            text: string;
        };
        /** @description Another seat has chosen its cards for the scoring, perhaps none. */
        "walhalla.events.HiddenCardsSealed": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "hidden_cards_sealed";
            seat: number;
            /** @description For people. */
            text: string;
        };
        /** @description The fjords are empty, and all ships are in the stack. */
        "walhalla.events.InvasionBegan": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "invasion_began";
            invasion: number;
            starter: number;
            /** @description For people. */
            text: string;
        };
        /** @description The Vikings on these spaces go to Asgard. */
        "walhalla.events.LandCleared": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "land_cleared";
            spaces: string[];
            /** @description For people. */
            text: string;
        };
        /** @description The tiles are laid out as three strips, each with its two end tiles. */
        "walhalla.events.LandLaid": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "land_laid";
            strips: components["schemas"]["walhalla.types.Strip"][];
            /** @description For people. */
            text: string;
        };
        "walhalla.events.MatchEnded": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "match_ended";
            result: components["schemas"]["walhalla.types.Result"];
            /** @description For people. */
            text: string;
        };
        "walhalla.events.MatchStarted": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "match_started";
            /** @description For people. */
            text: string;
        };
        /** @description Points that no majority decides. */
        "walhalla.events.PointsScored": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "points_scored";
            seat: number;
            /** @enum {string} */
            source: "forests" | "tributes" | "wheat";
            points: number;
            /** @description For people. */
            text: string;
        };
        /** @description These Vikings go from Asgard to the supply. */
        "walhalla.events.ReinforcementsArrived": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "reinforcements_arrived";
            seat: number;
            vikings: string[];
            /** @description For people. */
            text: string;
        };
        /** @description The seat's clock stands still until that moment. Null means that it runs again. */
        "walhalla.events.SeatAway": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seat_away";
            seat: number;
            until: string | null;
            /** @description For people. */
            text: string;
        };
        "walhalla.events.SeatLeft": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seat_left";
            seat: number;
            reason: string;
            /** @description For people. */
            text: string;
        };
        /** @description The defender discards a Shield. */
        "walhalla.events.ShieldPlayed": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "shield_played";
            seat: number;
            /** @description For people. */
            text: string;
        };
        /** @description The drawn ship takes a berth, counted from 0 at the board. */
        "walhalla.events.ShipDocked": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ship_docked";
            seat: number;
            /** @enum {string} */
            fjord: "A" | "AB" | "BC" | "C";
            berth: number;
            /** @enum {string} */
            leading: "bow" | "stern";
            /** @description For people. */
            text: string;
        };
        /** @description The top ship of the stack is turned up. */
        "walhalla.events.ShipDrawn": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ship_drawn";
            seat: number;
            ship: components["schemas"]["walhalla.types.Longship"];
            /** @description For people. */
            text: string;
        };
        /** @description The Vikings in `paid` go from Valhalla to Asgard, and the attacker goes from the ship to Valhalla. */
        "walhalla.events.SpaceHeld": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "space_held";
            space: string;
            attacker: components["schemas"]["walhalla.types.Viking"];
            defender: components["schemas"]["walhalla.types.Viking"];
            paid: string[];
            /** @description For people. */
            text: string;
        };
        /** @description The defender goes to Valhalla. `viking_landed` follows. */
        "walhalla.events.SpaceYielded": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "space_yielded";
            space: string;
            attacker: components["schemas"]["walhalla.types.Viking"];
            defender: components["schemas"]["walhalla.types.Viking"];
            /** @description For people. */
            text: string;
        };
        /** @description Each seat's presence on the strip, Banners included, and the points for it. */
        "walhalla.events.StripScored": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "strip_scored";
            /** @enum {string} */
            strip: "A" | "B" | "C";
            presence: number[];
            points: number[];
            /** @description For people. */
            text: string;
        };
        "walhalla.events.TimeReturned": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "time_returned";
            ms: number;
            /** @description For people. */
            text: string;
        };
        /** @description The seat is now the active one. */
        "walhalla.events.TurnBegan": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "turn_began";
            seat: number;
            /** @description For people. */
            text: string;
        };
        /** @description The events of `version` no longer count. */
        "walhalla.events.Undone": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "undone";
            seat: number;
            version: number;
            /** @description For people. */
            text: string;
        };
        /** @description Each seat's number of Vikings in Valhalla at the end, and the points for it. */
        "walhalla.events.ValhallaScored": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "valhalla_scored";
            vikings: number[];
            points: number[];
            /** @description For people. */
            text: string;
        };
        /** @description A Viking goes from the supply to the drawn ship. */
        "walhalla.events.VikingBoarded": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "viking_boarded";
            viking: components["schemas"]["walhalla.types.Viking"];
            /** @enum {string} */
            place: "bow" | "middle" | "stern";
            /** @description For people. */
            text: string;
        };
        /** @description A Viking leaves its place in the ship for a space that is empty, or was just yielded. */
        "walhalla.events.VikingLanded": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "viking_landed";
            viking: components["schemas"]["walhalla.types.Viking"];
            /** @enum {string} */
            place: "bow" | "middle" | "stern";
            space: string;
            /** @description For people. */
            text: string;
        };
        /** @description A Viking that faces only its own side returns to the supply. */
        "walhalla.events.VikingTurnedBack": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "viking_turned_back";
            viking: components["schemas"]["walhalla.types.Viking"];
            /** @enum {string} */
            place: "bow" | "middle" | "stern";
            /** @description For people. */
            text: string;
        };
        /** @description Where a seat's Vikings start. */
        "walhalla.events.VikingsMustered": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "vikings_mustered";
            seat: number;
            supply: string[];
            valhalla: string[];
            asgard: string[];
            /** @description For people. */
            text: string;
        };
        "walhalla.posted.InvasionOptions": {
            /** @description How the 18 tiles are shared among the three strips of land. If left out: `[6, 6, 6]`. */
            strips?: "random" | [
                number,
                number,
                number
            ];
        };
        /** @description Go on with the fight, with or without an Axe, which makes holding dearer. */
        "walhalla.posted_actions.Attack": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "attack";
            axe: boolean;
            /** @description For people. */
            label?: string;
            info?: components["schemas"]["walhalla.types.AttackInfo"];
        };
        /** @description Put a Viking from your supply in each of these places; there may be none. */
        "walhalla.posted_actions.Board": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "board";
            places: ("bow" | "middle" | "stern")[];
            /** @description For people. */
            label?: string;
        };
        /** @description Leave your marked place empty. */
        "walhalla.posted_actions.Decline": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "decline";
            /** @description For people. */
            label?: string;
        };
        /** @description Dock in the fjord's first free berth, with the `leading` end towards the board. */
        "walhalla.posted_actions.Dock": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dock";
            /** @enum {string} */
            fjord: "A" | "AB" | "BC" | "C";
            /** @enum {string} */
            leading: "bow" | "stern";
            /** @description For people. */
            label?: string;
            info?: components["schemas"]["walhalla.types.BerthInfo"];
        };
        /** @description Stop trading, and turn up the next longship. */
        "walhalla.posted_actions.DrawShip": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "draw_ship";
            /** @description For people. */
            label?: string;
        };
        /** @description Keep the space by moving Vikings from Valhalla to Asgard; a Shield makes it cheaper. */
        "walhalla.posted_actions.Hold": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "hold";
            shield: boolean;
            /** @description For people. */
            label?: string;
            info?: components["schemas"]["walhalla.types.CostInfo"];
        };
        /** @description Put a Viking in the place that is marked with your colour, on another player's turn. */
        "walhalla.posted_actions.Join": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "join";
            /** @description For people. */
            label?: string;
            info?: components["schemas"]["walhalla.types.PlaceInfo"];
        };
        /** @description Go ashore on one of the two spaces beside your Viking. An occupied space means a fight. */
        "walhalla.posted_actions.Land": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "land";
            space: string;
            /** @description For people. */
            label?: string;
            info?: components["schemas"]["walhalla.types.LandingInfo"];
        };
        /** @description Seal all your cards for this scoring: the terrain of each Tribute, and the strip of each Banner. */
        "walhalla.posted_actions.PlayCards": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "play_cards";
            tributes: ("circle" | "forest" | "village" | "wheat")[];
            banners: ("A" | "B" | "C")[];
            /** @description For people. */
            label?: string;
            info?: components["schemas"]["walhalla.types.TributeInfo"];
        };
        /** @description Discard these cards, face up, to move one Viking from Asgard to your supply. */
        "walhalla.posted_actions.Trade": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "trade";
            cards: ("axe" | "banner" | "shield" | "tribute_circle" | "tribute_forest" | "tribute_village" | "tribute_wheat")[];
            /** @description For people. */
            label?: string;
        };
        /** @description Take back your last action. */
        "walhalla.posted_actions.Undo": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "undo";
            /** @description For people. */
            label?: string;
        };
        /** @description Give the space up. Your Viking goes to Valhalla. */
        "walhalla.posted_actions.Yield": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "yield";
            /** @description For people. */
            label?: string;
        };
        "walhalla.types.AttackInfo": {
            cost_to_hold: number;
        };
        /** @description The attacker may play an Axe. Any card in hand is reason to ask, so being asked tells nothing. */
        "walhalla.types.Attacking": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "attacking";
            seat: number;
        };
        "walhalla.types.BerthInfo": {
            berth: number;
            facing: {
                bow?: string[];
                middle?: string[];
                stern?: string[];
            };
        };
        /** @description The active seat fills any of the places open to it. It is not asked if its supply is empty. */
        "walhalla.types.Boarding": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "boarding";
            seat: number;
        };
        "walhalla.types.Catalogue": {
            cards: components["schemas"]["walhalla.types.ListedCard"][];
            colours: [
                string,
                string,
                string,
                string
            ];
            effects: components["schemas"]["walhalla.types.Effects"];
            invasions: number;
            prizes: components["schemas"]["walhalla.types.Prizes"];
            reinforcements: number[];
            ships: components["schemas"]["walhalla.types.Longship"][];
            start: components["schemas"]["walhalla.types.Start"];
            terrains: components["schemas"]["walhalla.types.ListedTerrain"][];
            tiles: components["schemas"]["walhalla.types.Tiles"][];
        };
        /**
         * @description One seat. `supply`, `valhalla` and `asgard` list Vikings by id, and `presence` is by strip, without Banners.
         *
         *     `hand` and `sealed` are null for all but their owner; `has_sealed` and `hand_size` are public.
         */
        "walhalla.types.ClanView": {
            colour: string;
            score: number;
            points: {
                forests?: number;
                strips?: number;
                tributes?: number;
                valhalla?: number;
                wheat?: number;
            };
            supply: string[];
            valhalla: string[];
            asgard: string[];
            presence: number[];
            hand_size: number;
            hand: ("axe" | "banner" | "shield" | "tribute_circle" | "tribute_forest" | "tribute_village" | "tribute_wheat")[] | null;
            has_sealed: boolean;
            sealed: components["schemas"]["walhalla.types.ScoringCards"] | null;
        };
        "walhalla.types.Components": {
            invasions: number;
            colours: [
                string,
                string,
                string,
                string
            ];
            tiles: components["schemas"]["walhalla.types.Tiles"][];
            ships: components["schemas"]["walhalla.types.Longship"][];
            reinforcements: number[];
            start: components["schemas"]["walhalla.types.Start"];
            cards: {
                axe?: number;
                banner?: number;
                shield?: number;
                tribute_circle?: number;
                tribute_forest?: number;
                tribute_village?: number;
                tribute_wheat?: number;
            };
            prizes: components["schemas"]["walhalla.types.Prizes"];
            effects: components["schemas"]["walhalla.types.Effects"];
        };
        "walhalla.types.CostInfo": {
            cost: number;
        };
        /** @description The defender holds or yields. One with nobody in Valhalla yields without being asked. */
        "walhalla.types.Defending": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "defending";
            seat: number;
        };
        /** @description `berth` counts from 0 at the board, and `leading` is the end that points to the board. */
        "walhalla.types.DockedShip": {
            ship: components["schemas"]["walhalla.types.Longship"];
            /** @enum {string} */
            fjord: "A" | "AB" | "BC" | "C";
            berth: number;
            /** @enum {string} */
            leading: "bow" | "stern";
        };
        /** @description The active seat chooses a fjord, and the end that leads. */
        "walhalla.types.Docking": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "docking";
            seat: number;
        };
        "walhalla.types.Effects": {
            forest_points: number;
            circle_cards: number;
            village_presence: number;
            wheat_points: number;
            hold_cost: number;
            axe_surcharge: number;
            shield_discount: number;
            tribute_points: number;
            banner_presence: number;
            trade_cards: number;
        };
        /** @description The attacker is still aboard, in `place`. `axe` says that one has been played. */
        "walhalla.types.Fight": {
            space: string;
            /** @enum {string} */
            place: "bow" | "middle" | "stern";
            attacker: components["schemas"]["walhalla.types.Viking"];
            defender: components["schemas"]["walhalla.types.Viking"];
            axe: boolean;
        };
        /** @description `berths` run outward from the board. Each lists, for its three rows, the spaces that the row faces. */
        "walhalla.types.Fjord": {
            /** @enum {string} */
            id: "A" | "AB" | "BC" | "C";
            berths: string[][][];
        };
        "walhalla.types.InvasionOptions": {
            /** @description How the 18 tiles are shared among the three strips of land. */
            strips: "random" | [
                number,
                number,
                number
            ];
        };
        /** @description The guest, whose colour marks the drawn ship, takes that place or leaves it. */
        "walhalla.types.Inviting": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "inviting";
            seat: number;
        };
        /** @description The Viking in `place` goes ashore on one of `spaces`. Its owner is asked only if there are two. */
        "walhalla.types.Landing": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "landing";
            seat: number;
            /** @enum {string} */
            place: "bow" | "middle" | "stern";
            spaces: string[];
        };
        "walhalla.types.LandingInfo": {
            defender: number | null;
            /** @enum {string} */
            terrain: "circle" | "forest" | "village" | "wheat";
        };
        "walhalla.types.ListedCard": {
            copies: number;
            /** @enum {string} */
            id: "axe" | "banner" | "shield" | "tribute_circle" | "tribute_forest" | "tribute_village" | "tribute_wheat";
            name: string;
            text: string;
        };
        "walhalla.types.ListedTerrain": {
            /** @enum {string} */
            id: "circle" | "forest" | "village" | "wheat";
            name: string;
            text: string;
        };
        /** @description A ship of three places. The `marked` one is kept for the player of that `colour`. */
        "walhalla.types.Longship": {
            id: string;
            colour: string;
            /** @enum {string} */
            marked: "bow" | "middle" | "stern";
        };
        /** @description The ships are shuffled, and `starter` takes the first turn. */
        "walhalla.types.NextInvasion": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "next_invasion";
            starter: number;
        };
        /** @description The seat's turn begins. */
        "walhalla.types.NextTurn": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "next_turn";
            seat: number;
        };
        "walhalla.types.PlaceInfo": {
            /** @enum {string} */
            place: "bow" | "middle" | "stern";
        };
        "walhalla.types.Prizes": {
            high: [
                number,
                number,
                number
            ];
            low: [
                number,
                number,
                number
            ];
            valhalla: [
                number,
                number
            ];
        };
        /** @description Ends the match. Ranks count from 1, and are None for a match that was called off. */
        "walhalla.types.Result": {
            ranks: number[] | null;
            scores: number[];
            reason: string;
        };
        /**
         * @description `clans` is by seat, `land` by space id, and `ships_left` is sorted.
         *
         *     `ship` is drawn and not yet docked. `crew` is aboard it, or, once it has docked, aboard the last of `docked`.
         */
        "walhalla.types.SagaView": {
            invasion: number;
            starter: number;
            active: number;
            clans: components["schemas"]["walhalla.types.ClanView"][];
            strips: components["schemas"]["walhalla.types.Strip"][];
            fjords: components["schemas"]["walhalla.types.Fjord"][];
            land: {
                [key: string]: components["schemas"]["walhalla.types.Viking"];
            };
            ships_left: components["schemas"]["walhalla.types.Longship"][];
            ship: components["schemas"]["walhalla.types.Longship"] | null;
            crew: {
                bow?: components["schemas"]["walhalla.types.Viking"];
                middle?: components["schemas"]["walhalla.types.Viking"];
                stern?: components["schemas"]["walhalla.types.Viking"];
            };
            docked: components["schemas"]["walhalla.types.DockedShip"][];
            fight: components["schemas"]["walhalla.types.Fight"] | null;
            deck_size: number;
            discards: ("axe" | "banner" | "shield" | "tribute_circle" | "tribute_forest" | "tribute_village" | "tribute_wheat")[];
        };
        /** @description All who hold a card seal their Tributes and Banners at once, each with one action. Then the land is scored. */
        "walhalla.types.Scoring": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "scoring";
        };
        /** @description The terrain of each Tribute, and the strip of each Banner. */
        "walhalla.types.ScoringCards": {
            tributes: ("circle" | "forest" | "village" | "wheat")[];
            banners: ("A" | "B" | "C")[];
        };
        /** @description The land is laid, and each seat gets its Vikings and cards. */
        "walhalla.types.SettingUp": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "setting_up";
        };
        /** @description Its `id` is the strip's letter and its distance from the board: `A1` is the first space of strip A. */
        "walhalla.types.Space": {
            id: string;
            /** @enum {string} */
            terrain: "circle" | "forest" | "village" | "wheat";
        };
        "walhalla.types.Start": {
            vikings: number;
            supply_of_three_players: number;
            supply_of_four_players: number;
            valhalla: number;
            cards: number;
        };
        /** @description `spaces` run outward from the board, two to a tile. `high` and `low` are the end tiles. */
        "walhalla.types.Strip": {
            /** @enum {string} */
            id: "A" | "B" | "C";
            spaces: components["schemas"]["walhalla.types.Space"][];
            high: number;
            low: number;
        };
        "walhalla.types.Tiles": {
            copies: number;
            spaces: [
                "circle" | "forest" | "village" | "wheat",
                "circle" | "forest" | "village" | "wheat"
            ];
        };
        /** @description The active seat may trade cards for Vikings. Once it cannot, or will not, its ship is drawn. */
        "walhalla.types.Trading": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "trading";
            seat: number;
        };
        "walhalla.types.TributeInfo": {
            tribute_points: number;
        };
        /** @description Its `id`, such as `red-3`, is the same for the whole match. */
        "walhalla.types.Viking": {
            id: string;
            seat: number;
        };
        /** @description Go on with the fight, with or without an Axe, which makes holding dearer. */
        "walhalla.unavailable_actions.Attack": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "attack";
            axe: boolean;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Put a Viking from your supply in each of these places; there may be none. */
        "walhalla.unavailable_actions.Board": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "board";
            places: ("bow" | "middle" | "stern")[];
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Leave your marked place empty. */
        "walhalla.unavailable_actions.Decline": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "decline";
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Dock in the fjord's first free berth, with the `leading` end towards the board. */
        "walhalla.unavailable_actions.Dock": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dock";
            /** @enum {string} */
            fjord: "A" | "AB" | "BC" | "C";
            /** @enum {string} */
            leading: "bow" | "stern";
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Stop trading, and turn up the next longship. */
        "walhalla.unavailable_actions.DrawShip": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "draw_ship";
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Keep the space by moving Vikings from Valhalla to Asgard; a Shield makes it cheaper. */
        "walhalla.unavailable_actions.Hold": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "hold";
            shield: boolean;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Put a Viking in the place that is marked with your colour, on another player's turn. */
        "walhalla.unavailable_actions.Join": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "join";
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Go ashore on one of the two spaces beside your Viking. An occupied space means a fight. */
        "walhalla.unavailable_actions.Land": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "land";
            space: string;
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Seal all your cards for this scoring: the terrain of each Tribute, and the strip of each Banner. */
        "walhalla.unavailable_actions.PlayCards": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "play_cards";
            tributes: ("circle" | "forest" | "village" | "wheat")[];
            banners: ("A" | "B" | "C")[];
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Discard these cards, face up, to move one Viking from Asgard to your supply. */
        "walhalla.unavailable_actions.Trade": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "trade";
            cards: ("axe" | "banner" | "shield" | "tribute_circle" | "tribute_forest" | "tribute_village" | "tribute_wheat")[];
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Take back your last action. */
        "walhalla.unavailable_actions.Undo": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "undo";
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
        /** @description Give the space up. Your Viking goes to Valhalla. */
        "walhalla.unavailable_actions.Yield": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "yield";
            /** @description Why it is not on offer, for people. */
            reason: string;
        };
    };
    responses: {
        /** @description A refusal or a fault. */
        Problem: {
            headers: {
                "Retry-After": components["headers"]["Retry-After"];
                "Content-Language": components["headers"]["Content-Language"];
                "X-Request-Id": components["headers"]["X-Request-Id"];
                "X-Server-Time": components["headers"]["X-Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
    };
    parameters: {
        /** @description Wins over `Accept-Language`. */
        Lang: string;
        /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
        AcceptLanguage: string;
    };
    requestBodies: never;
    headers: {
        /** @description The language of the words for people in the reply. Fields that hold none never change. */
        "Content-Language": string;
        /** @description Send it as `If-None-Match`, to get 304 while nothing has changed. */
        ETag: string;
        /** @description The path of what was made. */
        Location: string;
        /** @description The seconds to wait before asking again. */
        "Retry-After": number;
        /** @description With a file: the `cursor` that gives only what is archived after it. */
        "X-Next-Cursor": string;
        /** @description Names the request in the server's log. It is the request's own, if that had one. */
        "X-Request-Id": string;
        /** @description The server's clock, by which all deadlines run. */
        "X-Server-Time": string;
    };
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    searchPlayers: {
        parameters: {
            query: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description The start of a name, or a whole name with its tag. */
                q: string;
                limit?: number;
                /** @description From `next`. */
                cursor?: string;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerPage"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    register: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
                /** @description Repeating the request with this key, within 24 hours, gives what the first one made. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewPlayer"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedIn"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getPlayer: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                player_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Player"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    listTokens: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TokenPage"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    signIn: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
                /** @description Repeating the request with this key, within 24 hours, gives what the first one made. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SignIn"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedIn"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    revokeToken: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                token_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getMe: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    deleteMe: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    renameMe: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Rename"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    setPassword: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Password"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    listMyTables: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TablePage"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    listMyMatches: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                limit?: number;
                game?: string;
                status?: "running" | "finished";
                your_turn?: boolean;
                /** @description From `next`. */
                offset?: number;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListedMatchPage"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getMyMatch: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OwnMatch"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getMyEvents: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description An event's id, or `latest` for new events only. `Last-Event-ID` overrides it. */
                after?: string;
                limit?: number;
                /** @description Seconds to wait for news; more than 60 counts as 60. */
                wait?: number;
                /** @description In place of the token. */
                ticket?: string;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
                /** @description As `after`. */
                "Last-Event-ID"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerEventPage"];
                    "text/event-stream": components["schemas"]["PlayerEvent"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    openMySocket: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description An event's id, or `latest` for new events only. `Last-Event-ID` overrides it. */
                after?: string;
                /** @description In place of the token. */
                ticket?: string;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The socket is open, and each frame is a JSON object. The server sends `PlayerEvent` or `AckFrame`. The client sends `PingFrame`. */
            101: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    createStreamTicket: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewStreamTicket"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StreamTicket"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    listTables: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                limit?: number;
                game?: string;
                live?: boolean;
                rated?: boolean;
                players?: number;
                /** @description From `next`. */
                cursor?: string;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TablePage"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    openTable: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
                /** @description Repeating the request with this key, within 24 hours, gives what the first one made. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewTable"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    Location: components["headers"]["Location"];
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Table"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getTable: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description Seconds to wait for news; more than 60 counts as 60. */
                wait?: number;
                /** @description That of a private table. */
                invitation_code?: string;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Table"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    cancelTable: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Table"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    joinTable: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Join"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Table"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    joinTableByCode: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Invitation"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Table"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    leaveTable: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Empty"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Table"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    fillTable: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Fill"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Table"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    listTickets: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TicketPage"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    enterQueue: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
                /** @description Repeating the request with this key, within 24 hours, gives what the first one made. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewTicket"];
            };
        };
        responses: {
            /** @description Your equal ticket, already waiting. */
            200: {
                headers: {
                    Location: components["headers"]["Location"];
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ticket"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    Location: components["headers"]["Location"];
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ticket"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getTicket: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description Seconds to wait for news; more than 60 counts as 60. */
                wait?: number;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                ticket_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ticket"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    cancelTicket: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                ticket_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ticket"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    listMatches: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                limit?: number;
                game?: string;
                live?: boolean;
                rated?: boolean;
                players?: number;
                /** @description From `next`. */
                cursor?: string;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListedMatchPage"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    requestRematch: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
                /** @description Repeating the request with this key, within 24 hours, gives what the first one made. */
                "Idempotency-Key"?: string;
            };
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Empty"];
            };
        };
        responses: {
            /** @description Accepted, or offered before. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Table"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    Location: components["headers"]["Location"];
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Table"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    listFriends: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FriendPage"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    addFriend: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                player_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Friend"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    removeFriend: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                player_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    listBlocks: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NamedPage"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    block: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                player_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    unblock: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                player_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    listRivals: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                limit?: number;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RivalPage"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    listMessages: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description Seconds to wait for news; more than 60 counts as 60. */
                wait?: number;
                /** @description The id of the last message that you have. */
                after?: string;
                limit?: number;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                chat_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChatMessagePage"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    postMessage: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
                /** @description Repeating the request with this key, within 24 hours, gives what the first one made. */
                "Idempotency-Key"?: string;
            };
            path: {
                chat_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewMessage"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChatMessage"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    markChatRead: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                chat_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ReadMark"];
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    listMyChats: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                limit?: number;
                /** @description Only chats with unread messages. */
                unread?: boolean;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChatPage"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getMatchPresence: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description Seconds to wait for news; more than 60 counts as 60. */
                wait?: number;
                /** @description The `state` that you have. */
                after?: string;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Presence"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    exportMe: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Export"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getAway: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Away"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    goAway: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewAbsence"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Away"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    comeBack: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Away"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getAutoPlay: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AutoPlay"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    startAutoPlay: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Empty"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AutoPlay"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    stopAutoPlay: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AutoPlay"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    reportPlayer: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
                /** @description Repeating the request with this key, within 24 hours, gives what the first one made. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewReport"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FiledReport"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getNoticeChannels: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NoticeChannels"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getNoticeChoices: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NoticeChoices"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    changeNoticeChoices: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChoiceChanges"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NoticeChoices"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    listPushSubscriptions: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PushSubscriptionPage"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    addPushSubscription: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BrowserSubscription"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PushSubscription"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    removePushSubscription: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                subscription: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getEmail: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Email"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    setEmail: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["OwnAddress"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Email"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    removeEmail: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    verifyEmail: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Link"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Email"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    openUnsubscribePage: {
        parameters: {
            query: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description From the link. */
                token: string;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description To the web client's page. */
            303: {
                headers: {
                    Location: components["headers"]["Location"];
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    unsubscribeEmail: {
        parameters: {
            query: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description From the link. */
                token: string;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    requestPasswordReset: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Address"];
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    resetPassword: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewPassword"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PasswordReset"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    listTournaments: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                limit?: number;
                game?: string;
                /** @description `current` is open or running. */
                status?: "open" | "running" | "finished" | "current";
                /** @description From `next`. */
                cursor?: string;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TournamentPage"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    openTournament: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
                /** @description Repeating the request with this key, within 24 hours, gives what the first one made. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewTournament"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    Location: components["headers"]["Location"];
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    listMyTournaments: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description Only open and running ones. */
                status?: "current";
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TournamentPage"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getTournament: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description Seconds to wait for news; more than 60 counts as 60. */
                wait?: number;
                /** @description That of a private tournament. */
                invitation_code?: string;
                /** @description The `version` that you have. */
                after?: number;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                tournament_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    cancelTournament: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                tournament_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getTournamentRound: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description That of a private tournament. */
                invitation_code?: string;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                tournament_id: string;
                number: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Round"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getTournamentStandings: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description That of a private tournament. */
                invitation_code?: string;
                limit?: number;
                /** @description From `next`. */
                offset?: number;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                tournament_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TournamentStandingPage"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    exportTournament: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description That of a private tournament. */
                invitation_code?: string;
                format?: "json" | "csv";
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                tournament_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TournamentExport"];
                    "text/csv": string;
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    joinTournament: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                tournament_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Entry"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    leaveTournament: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                tournament_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Empty"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    startTournament: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                tournament_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Start"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    pauseTournament: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                tournament_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Empty"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    resumeTournament: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                tournament_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Empty"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    replayTournamentTable: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                tournament_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Replay"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    removeFromTournament: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                tournament_id: string;
                player_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    adminListReports: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                limit?: number;
                /** @description From `next`. */
                cursor?: string;
                /** @description Only those about this player. */
                player?: string;
                status?: "open" | "closed";
                order?: "oldest" | "newest";
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminReportPage"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    adminGetReport: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                report_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminReport"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    adminCloseReport: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                report_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Closing"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminReport"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    adminFindPlayers: {
        parameters: {
            query: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description The start of a name, a tag such as `#k3f7`, or an id. */
                q: string;
                limit?: number;
                /** @description From `next`. */
                cursor?: string;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminPlayerPage"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    adminGetPlayer: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                player_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminPlayer"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    adminMute: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                player_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Mute"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminPlayer"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    adminUnmute: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                player_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Reason"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminPlayer"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    adminRename: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                player_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ImposedName"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminPlayer"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    adminBan: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                player_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Ban"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminPlayer"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    adminUnban: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                player_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Reason"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminPlayer"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    adminFindMatch: {
        parameters: {
            query: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description A match's id, or any URL that has it. */
                q: string;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminMatchFactsPage"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    adminStartMatch: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
                /** @description Repeating the request with this key, within 24 hours, gives what the first one made. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewMatch"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    Location: components["headers"]["Location"];
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminStartedMatch"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    adminGetMatch: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminMatchFacts"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    adminListMatchesOf: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                limit?: number;
                /** @description From `next`. */
                cursor?: string;
                status?: "running" | "finished";
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                player_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminMatchFactsPage"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    adminAnnulMatch: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Reason"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminMatchFacts"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    adminAnnulMatchesOf: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                player_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Annulments"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminMatchFactsPage"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    adminCancelTournament: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                tournament_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Reason"];
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    adminGetKey: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminKey"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    adminListAudit: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                limit?: number;
                /** @description From `next`. */
                cursor?: string;
                /** @description Only those about this player. */
                player?: string;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminAuditEntryPage"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    adminGetStatus: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminStatus"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    adminGetLag: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminLag"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    adminCancelMatch: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Reason"];
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getMatch: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description The version that you have. */
                after?: number;
                /** @description Wait up to this many seconds, 60 at most, for a version above `after`. */
                wait?: number;
                /** @description After the end: look through this seat's eyes. */
                seat?: number;
                /** @description Look back at this version. */
                version?: number;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
                /** @description The `ETag` of the reply that you have. */
                "If-None-Match"?: string;
            };
            path: {
                game_id: string;
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            /** @description The `If-None-Match` is still the match's `ETag`. */
            304: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    postAction: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                game_id: string;
                match_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ActionPost"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getUnavailable: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                game_id: string;
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Unavailable"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    resign: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                game_id: string;
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    callOff: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                game_id: string;
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getRecord: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                game_id: string;
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Record"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getFigures: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                game_id: string;
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MatchFigures"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getMatchEvents: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description The version that you have. */
                after?: number;
                /** @description Wait up to this many seconds, 60 at most, for a version above `after`. */
                wait?: number;
                /** @description After the end: look through this seat's eyes. */
                seat?: number;
                /** @description In place of the token. */
                ticket?: string;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
                /** @description Wins over `after`. */
                "Last-Event-ID"?: number;
            };
            path: {
                game_id: string;
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MatchVersionPage"];
                    "text/event-stream": components["schemas"]["MatchVersion"];
                };
            };
            /** @description A stream was asked for, and you have the last version. */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    openMatchSocket: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description The version that you have. */
                after?: number;
                /** @description After the end: look through this seat's eyes. */
                seat?: number;
                /** @description In place of the token. */
                ticket?: string;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                game_id: string;
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The socket is open, and each frame is a JSON object. The server sends `VersionFrame` or `AckFrame`. The client sends `ActFrame` or `PingFrame`. */
            101: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    requestHint: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                game_id: string;
                match_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["HintRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Hint"];
                };
            };
            /** @description It is being computed. Ask again. */
            202: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Hint"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getReview: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                game_id: string;
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Review"];
                };
            };
            /** @description It is being computed. */
            202: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Review"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    requestReview: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                game_id: string;
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Review"];
                };
            };
            /** @description It is being computed. */
            202: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Review"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getComponents: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description A match's `components`. By default, what a new match would use. */
                hash?: string;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
                /** @description The `ETag` of the reply that you have. */
                "If-None-Match"?: string;
            };
            path: {
                game_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Components"];
                };
            };
            /** @description The `If-None-Match` is still the reply's `ETag`. */
            304: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getLeaderboard: {
        parameters: {
            query: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description A game's id. */
                game: string;
                /** @description Matches that ended on or after this day (UTC) or time. */
                since?: string;
                /** @description Matches that ended on or before this day (UTC), or before this time. */
                until?: string;
                /** @description The player count. */
                players?: number;
                /** @description `key=value`; may be repeated. Needs `game`. */
                option?: string[];
                /** @description The rules version. */
                rules_version?: number;
                /** @description The hash of the components, or its start. */
                components?: string;
                /** @description Rated matches, or unrated ones. */
                rated?: boolean;
                /** @description Matches that started with a bot in a seat, or without. */
                bots?: boolean;
                /** @description Matches with a live clock, or by correspondence. */
                live?: boolean;
                /** @description Matches whose seed a player chose, or the others. */
                seeded?: boolean;
                /** @description Matches that were forked from another, or the others. */
                forked?: boolean;
                /** @description Forks together with the others. Records and balance leave them out by default. */
                with_forks?: boolean;
                /** @description Matches in which every person had at least this rating beforehand. */
                min_rating?: number;
                /** @description Matches in which every person had at most this rating beforehand. */
                max_rating?: number;
                /** @description Matches that started with a bot of this level. */
                bot?: "random" | "easy" | "hard";
                /** @description Matches that ended for this reason. */
                reason?: string;
                /** @description Matches with this player. Figures of seats count theirs alone. */
                player?: string;
                /** @description Only provisional ratings, or only established ones. */
                provisional?: boolean;
                /** @description By default `rating`, and `performance` if any filter but `game` is given. */
                order?: "rating" | "performance";
                /** @description How many players to skip. */
                offset?: number;
                /** @description Players on a page. */
                limit?: number;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StatsLeaderPage"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getPlayerStats: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description A game's id. */
                game?: string;
                /** @description Matches that ended on or after this day (UTC) or time. */
                since?: string;
                /** @description Matches that ended on or before this day (UTC), or before this time. */
                until?: string;
                /** @description The player count. */
                players?: number;
                /** @description `key=value`; may be repeated. Needs `game`. */
                option?: string[];
                /** @description The rules version. */
                rules_version?: number;
                /** @description The hash of the components, or its start. */
                components?: string;
                /** @description Rated matches, or unrated ones. */
                rated?: boolean;
                /** @description Matches that started with a bot in a seat, or without. */
                bots?: boolean;
                /** @description Matches with a live clock, or by correspondence. */
                live?: boolean;
                /** @description Matches whose seed a player chose, or the others. */
                seeded?: boolean;
                /** @description Matches that were forked from another, or the others. */
                forked?: boolean;
                /** @description Forks together with the others. Records and balance leave them out by default. */
                with_forks?: boolean;
                /** @description Matches in which every person had at least this rating beforehand. */
                min_rating?: number;
                /** @description Matches in which every person had at most this rating beforehand. */
                max_rating?: number;
                /** @description Matches that started with a bot of this level. */
                bot?: "random" | "easy" | "hard";
                /** @description Matches that ended for this reason. */
                reason?: string;
                /** @description Matches with this player. Figures of seats count theirs alone. */
                player?: string;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                player: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StatsPlayer"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getRatingHistory: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description A game's id. */
                game?: string;
                /** @description Matches that ended on or after this day (UTC) or time. */
                since?: string;
                /** @description Matches that ended on or before this day (UTC), or before this time. */
                until?: string;
                /** @description The player count. */
                players?: number;
                /** @description `key=value`; may be repeated. Needs `game`. */
                option?: string[];
                /** @description The rules version. */
                rules_version?: number;
                /** @description The hash of the components, or its start. */
                components?: string;
                /** @description Rated matches, or unrated ones. */
                rated?: boolean;
                /** @description Matches that started with a bot in a seat, or without. */
                bots?: boolean;
                /** @description Matches with a live clock, or by correspondence. */
                live?: boolean;
                /** @description Matches whose seed a player chose, or the others. */
                seeded?: boolean;
                /** @description Matches that were forked from another, or the others. */
                forked?: boolean;
                /** @description Forks together with the others. Records and balance leave them out by default. */
                with_forks?: boolean;
                /** @description Matches in which every person had at least this rating beforehand. */
                min_rating?: number;
                /** @description Matches in which every person had at most this rating beforehand. */
                max_rating?: number;
                /** @description Matches that started with a bot of this level. */
                bot?: "random" | "easy" | "hard";
                /** @description Matches that ended for this reason. */
                reason?: string;
                /** @description Matches with this player. Figures of seats count theirs alone. */
                player?: string;
                /** @description Set by `next`. */
                before?: string;
                /** @description Items on a page. */
                limit?: number;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                player: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StatsRatingStepPage"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getVersus: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description A game's id. */
                game?: string;
                /** @description Matches that ended on or after this day (UTC) or time. */
                since?: string;
                /** @description Matches that ended on or before this day (UTC), or before this time. */
                until?: string;
                /** @description The player count. */
                players?: number;
                /** @description `key=value`; may be repeated. Needs `game`. */
                option?: string[];
                /** @description The rules version. */
                rules_version?: number;
                /** @description The hash of the components, or its start. */
                components?: string;
                /** @description Rated matches, or unrated ones. */
                rated?: boolean;
                /** @description Matches that started with a bot in a seat, or without. */
                bots?: boolean;
                /** @description Matches with a live clock, or by correspondence. */
                live?: boolean;
                /** @description Matches whose seed a player chose, or the others. */
                seeded?: boolean;
                /** @description Matches that were forked from another, or the others. */
                forked?: boolean;
                /** @description Forks together with the others. Records and balance leave them out by default. */
                with_forks?: boolean;
                /** @description Matches in which every person had at least this rating beforehand. */
                min_rating?: number;
                /** @description Matches in which every person had at most this rating beforehand. */
                max_rating?: number;
                /** @description Matches that started with a bot of this level. */
                bot?: "random" | "easy" | "hard";
                /** @description Matches that ended for this reason. */
                reason?: string;
                /** @description Matches with this player. Figures of seats count theirs alone. */
                player?: string;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                player: string;
                other: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StatsVersus"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    listGameStats: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StatsGameOverviewPage"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    listSideStats: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description A game's id. */
                game?: string;
                /** @description Matches that ended on or after this day (UTC) or time. */
                since?: string;
                /** @description Matches that ended on or before this day (UTC), or before this time. */
                until?: string;
                /** @description The player count. */
                players?: number;
                /** @description `key=value`; may be repeated. Needs `game`. */
                option?: string[];
                /** @description The rules version. */
                rules_version?: number;
                /** @description The hash of the components, or its start. */
                components?: string;
                /** @description Rated matches, or unrated ones. */
                rated?: boolean;
                /** @description Matches that started with a bot in a seat, or without. */
                bots?: boolean;
                /** @description Matches with a live clock, or by correspondence. */
                live?: boolean;
                /** @description Matches whose seed a player chose, or the others. */
                seeded?: boolean;
                /** @description Matches that were forked from another, or the others. */
                forked?: boolean;
                /** @description Forks together with the others. Records and balance leave them out by default. */
                with_forks?: boolean;
                /** @description Matches in which every person had at least this rating beforehand. */
                min_rating?: number;
                /** @description Matches in which every person had at most this rating beforehand. */
                max_rating?: number;
                /** @description Matches that started with a bot of this level. */
                bot?: "random" | "easy" | "hard";
                /** @description Matches that ended for this reason. */
                reason?: string;
                /** @description Matches with this player. Figures of seats count theirs alone. */
                player?: string;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StatsSideGroupPage"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    listPickStats: {
        parameters: {
            query: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description A game's id. */
                game: string;
                /** @description Matches that ended on or after this day (UTC) or time. */
                since?: string;
                /** @description Matches that ended on or before this day (UTC), or before this time. */
                until?: string;
                /** @description The player count. */
                players?: number;
                /** @description `key=value`; may be repeated. Needs `game`. */
                option?: string[];
                /** @description The rules version. */
                rules_version?: number;
                /** @description The hash of the components, or its start. */
                components?: string;
                /** @description Rated matches, or unrated ones. */
                rated?: boolean;
                /** @description Matches that started with a bot in a seat, or without. */
                bots?: boolean;
                /** @description Matches with a live clock, or by correspondence. */
                live?: boolean;
                /** @description Matches whose seed a player chose, or the others. */
                seeded?: boolean;
                /** @description Matches that were forked from another, or the others. */
                forked?: boolean;
                /** @description Forks together with the others. Records and balance leave them out by default. */
                with_forks?: boolean;
                /** @description Matches in which every person had at least this rating beforehand. */
                min_rating?: number;
                /** @description Matches in which every person had at most this rating beforehand. */
                max_rating?: number;
                /** @description Matches that started with a bot of this level. */
                bot?: "random" | "easy" | "hard";
                /** @description Matches that ended for this reason. */
                reason?: string;
                /** @description Matches with this player. Figures of seats count theirs alone. */
                player?: string;
                /** @description One of the game's figures of the kind `picks`. */
                figure?: string;
                /** @description Leaves out picks that fewer seats had. */
                min_seats?: number;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StatsPickPage"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getPointStats: {
        parameters: {
            query: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description A game's id. */
                game: string;
                /** @description Matches that ended on or after this day (UTC) or time. */
                since?: string;
                /** @description Matches that ended on or before this day (UTC), or before this time. */
                until?: string;
                /** @description The player count. */
                players?: number;
                /** @description `key=value`; may be repeated. Needs `game`. */
                option?: string[];
                /** @description The rules version. */
                rules_version?: number;
                /** @description The hash of the components, or its start. */
                components?: string;
                /** @description Rated matches, or unrated ones. */
                rated?: boolean;
                /** @description Matches that started with a bot in a seat, or without. */
                bots?: boolean;
                /** @description Matches with a live clock, or by correspondence. */
                live?: boolean;
                /** @description Matches whose seed a player chose, or the others. */
                seeded?: boolean;
                /** @description Matches that were forked from another, or the others. */
                forked?: boolean;
                /** @description Forks together with the others. Records and balance leave them out by default. */
                with_forks?: boolean;
                /** @description Matches in which every person had at least this rating beforehand. */
                min_rating?: number;
                /** @description Matches in which every person had at most this rating beforehand. */
                max_rating?: number;
                /** @description Matches that started with a bot of this level. */
                bot?: "random" | "easy" | "hard";
                /** @description Matches that ended for this reason. */
                reason?: string;
                /** @description Matches with this player. Figures of seats count theirs alone. */
                player?: string;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StatsPoints"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    listSeriesStats: {
        parameters: {
            query: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description A game's id. */
                game: string;
                /** @description Matches that ended on or after this day (UTC) or time. */
                since?: string;
                /** @description Matches that ended on or before this day (UTC), or before this time. */
                until?: string;
                /** @description The player count. */
                players?: number;
                /** @description `key=value`; may be repeated. Needs `game`. */
                option?: string[];
                /** @description The rules version. */
                rules_version?: number;
                /** @description The hash of the components, or its start. */
                components?: string;
                /** @description Rated matches, or unrated ones. */
                rated?: boolean;
                /** @description Matches that started with a bot in a seat, or without. */
                bots?: boolean;
                /** @description Matches with a live clock, or by correspondence. */
                live?: boolean;
                /** @description Matches whose seed a player chose, or the others. */
                seeded?: boolean;
                /** @description Matches that were forked from another, or the others. */
                forked?: boolean;
                /** @description Forks together with the others. Records and balance leave them out by default. */
                with_forks?: boolean;
                /** @description Matches in which every person had at least this rating beforehand. */
                min_rating?: number;
                /** @description Matches in which every person had at most this rating beforehand. */
                max_rating?: number;
                /** @description Matches that started with a bot of this level. */
                bot?: "random" | "easy" | "hard";
                /** @description Matches that ended for this reason. */
                reason?: string;
                /** @description Matches with this player. Figures of seats count theirs alone. */
                player?: string;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StatsSeriesPage"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getLengthStats: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description A game's id. */
                game?: string;
                /** @description Matches that ended on or after this day (UTC) or time. */
                since?: string;
                /** @description Matches that ended on or before this day (UTC), or before this time. */
                until?: string;
                /** @description The player count. */
                players?: number;
                /** @description `key=value`; may be repeated. Needs `game`. */
                option?: string[];
                /** @description The rules version. */
                rules_version?: number;
                /** @description The hash of the components, or its start. */
                components?: string;
                /** @description Rated matches, or unrated ones. */
                rated?: boolean;
                /** @description Matches that started with a bot in a seat, or without. */
                bots?: boolean;
                /** @description Matches with a live clock, or by correspondence. */
                live?: boolean;
                /** @description Matches whose seed a player chose, or the others. */
                seeded?: boolean;
                /** @description Matches that were forked from another, or the others. */
                forked?: boolean;
                /** @description Forks together with the others. Records and balance leave them out by default. */
                with_forks?: boolean;
                /** @description Matches in which every person had at least this rating beforehand. */
                min_rating?: number;
                /** @description Matches in which every person had at most this rating beforehand. */
                max_rating?: number;
                /** @description Matches that started with a bot of this level. */
                bot?: "random" | "easy" | "hard";
                /** @description Matches that ended for this reason. */
                reason?: string;
                /** @description Matches with this player. Figures of seats count theirs alone. */
                player?: string;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StatsLengths"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    listDecisionStats: {
        parameters: {
            query: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description A game's id. */
                game: string;
                /** @description Matches that ended on or after this day (UTC) or time. */
                since?: string;
                /** @description Matches that ended on or before this day (UTC), or before this time. */
                until?: string;
                /** @description The player count. */
                players?: number;
                /** @description `key=value`; may be repeated. Needs `game`. */
                option?: string[];
                /** @description The rules version. */
                rules_version?: number;
                /** @description The hash of the components, or its start. */
                components?: string;
                /** @description Rated matches, or unrated ones. */
                rated?: boolean;
                /** @description Matches that started with a bot in a seat, or without. */
                bots?: boolean;
                /** @description Matches with a live clock, or by correspondence. */
                live?: boolean;
                /** @description Matches whose seed a player chose, or the others. */
                seeded?: boolean;
                /** @description Matches that were forked from another, or the others. */
                forked?: boolean;
                /** @description Forks together with the others. Records and balance leave them out by default. */
                with_forks?: boolean;
                /** @description Matches in which every person had at least this rating beforehand. */
                min_rating?: number;
                /** @description Matches in which every person had at most this rating beforehand. */
                max_rating?: number;
                /** @description Matches that started with a bot of this level. */
                bot?: "random" | "easy" | "hard";
                /** @description Matches that ended for this reason. */
                reason?: string;
                /** @description Matches with this player. Figures of seats count theirs alone. */
                player?: string;
                /** @description Only the decisions at this step. */
                step?: string;
                /** @description Only the decisions in this round. 0 is what comes before the first. */
                round?: number;
                /** @description A type of action, to see the choices within it. */
                type?: string;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StatsPlayPage"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getStepStats: {
        parameters: {
            query: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description A game's id. */
                game: string;
                /** @description Matches that ended on or after this day (UTC) or time. */
                since?: string;
                /** @description Matches that ended on or before this day (UTC), or before this time. */
                until?: string;
                /** @description The player count. */
                players?: number;
                /** @description `key=value`; may be repeated. Needs `game`. */
                option?: string[];
                /** @description The rules version. */
                rules_version?: number;
                /** @description The hash of the components, or its start. */
                components?: string;
                /** @description Rated matches, or unrated ones. */
                rated?: boolean;
                /** @description Matches that started with a bot in a seat, or without. */
                bots?: boolean;
                /** @description Matches with a live clock, or by correspondence. */
                live?: boolean;
                /** @description Matches whose seed a player chose, or the others. */
                seeded?: boolean;
                /** @description Matches that were forked from another, or the others. */
                forked?: boolean;
                /** @description Forks together with the others. Records and balance leave them out by default. */
                with_forks?: boolean;
                /** @description Matches in which every person had at least this rating beforehand. */
                min_rating?: number;
                /** @description Matches in which every person had at most this rating beforehand. */
                max_rating?: number;
                /** @description Matches that started with a bot of this level. */
                bot?: "random" | "easy" | "hard";
                /** @description Matches that ended for this reason. */
                reason?: string;
                /** @description Matches with this player. Figures of seats count theirs alone. */
                player?: string;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StatsEfforts"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getActivityStats: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description A game's id. */
                game?: string;
                /** @description Matches that ended on or after this day (UTC) or time. */
                since?: string;
                /** @description Matches that ended on or before this day (UTC), or before this time. */
                until?: string;
                /** @description The player count. */
                players?: number;
                /** @description `key=value`; may be repeated. Needs `game`. */
                option?: string[];
                /** @description The rules version. */
                rules_version?: number;
                /** @description The hash of the components, or its start. */
                components?: string;
                /** @description Rated matches, or unrated ones. */
                rated?: boolean;
                /** @description Matches that started with a bot in a seat, or without. */
                bots?: boolean;
                /** @description Matches with a live clock, or by correspondence. */
                live?: boolean;
                /** @description Matches whose seed a player chose, or the others. */
                seeded?: boolean;
                /** @description Matches that were forked from another, or the others. */
                forked?: boolean;
                /** @description Forks together with the others. Records and balance leave them out by default. */
                with_forks?: boolean;
                /** @description Matches in which every person had at least this rating beforehand. */
                min_rating?: number;
                /** @description Matches in which every person had at most this rating beforehand. */
                max_rating?: number;
                /** @description Matches that started with a bot of this level. */
                bot?: "random" | "easy" | "hard";
                /** @description Matches that ended for this reason. */
                reason?: string;
                /** @description Matches with this player. Figures of seats count theirs alone. */
                player?: string;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StatsActivity"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getRetentionStats: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description A game's id. */
                game?: string;
                /** @description Matches that ended on or after this day (UTC) or time. */
                since?: string;
                /** @description Matches that ended on or before this day (UTC), or before this time. */
                until?: string;
                /** @description The player count. */
                players?: number;
                /** @description `key=value`; may be repeated. Needs `game`. */
                option?: string[];
                /** @description The rules version. */
                rules_version?: number;
                /** @description The hash of the components, or its start. */
                components?: string;
                /** @description Rated matches, or unrated ones. */
                rated?: boolean;
                /** @description Matches that started with a bot in a seat, or without. */
                bots?: boolean;
                /** @description Matches with a live clock, or by correspondence. */
                live?: boolean;
                /** @description Matches whose seed a player chose, or the others. */
                seeded?: boolean;
                /** @description Matches that were forked from another, or the others. */
                forked?: boolean;
                /** @description Forks together with the others. Records and balance leave them out by default. */
                with_forks?: boolean;
                /** @description Matches in which every person had at least this rating beforehand. */
                min_rating?: number;
                /** @description Matches in which every person had at most this rating beforehand. */
                max_rating?: number;
                /** @description Matches that started with a bot of this level. */
                bot?: "random" | "easy" | "hard";
                /** @description Matches that ended for this reason. */
                reason?: string;
                /** @description Matches with this player. Figures of seats count theirs alone. */
                player?: string;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StatsRetention"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getQueueStats: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description A game's id. */
                game?: string;
                /** @description Matches that ended on or after this day (UTC) or time. */
                since?: string;
                /** @description Matches that ended on or before this day (UTC), or before this time. */
                until?: string;
                /** @description The player count. */
                players?: number;
                /** @description `key=value`; may be repeated. Needs `game`. */
                option?: string[];
                /** @description The rules version. */
                rules_version?: number;
                /** @description The hash of the components, or its start. */
                components?: string;
                /** @description Rated matches, or unrated ones. */
                rated?: boolean;
                /** @description Matches that started with a bot in a seat, or without. */
                bots?: boolean;
                /** @description Matches with a live clock, or by correspondence. */
                live?: boolean;
                /** @description Matches whose seed a player chose, or the others. */
                seeded?: boolean;
                /** @description Matches that were forked from another, or the others. */
                forked?: boolean;
                /** @description The ticket's player, or the table's host. */
                player?: string;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StatsQueue"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getTableStats: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description A game's id. */
                game?: string;
                /** @description Matches that ended on or after this day (UTC) or time. */
                since?: string;
                /** @description Matches that ended on or before this day (UTC), or before this time. */
                until?: string;
                /** @description The player count. */
                players?: number;
                /** @description `key=value`; may be repeated. Needs `game`. */
                option?: string[];
                /** @description The rules version. */
                rules_version?: number;
                /** @description The hash of the components, or its start. */
                components?: string;
                /** @description Rated matches, or unrated ones. */
                rated?: boolean;
                /** @description Matches that started with a bot in a seat, or without. */
                bots?: boolean;
                /** @description Matches with a live clock, or by correspondence. */
                live?: boolean;
                /** @description Matches whose seed a player chose, or the others. */
                seeded?: boolean;
                /** @description Matches that were forked from another, or the others. */
                forked?: boolean;
                /** @description The ticket's player, or the table's host. */
                player?: string;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StatsTables"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getNewcomerStats: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description A game's id. */
                game?: string;
                /** @description Accounts made on or after this day (UTC) or time. */
                since?: string;
                /** @description Accounts made on or before this day (UTC), or before this time. */
                until?: string;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StatsNewcomers"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getChangeStats: {
        parameters: {
            query: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description A game's id. */
                game: string;
                /** @description Matches that ended on or after this day (UTC) or time. */
                since?: string;
                /** @description Matches that ended on or before this day (UTC), or before this time. */
                until?: string;
                /** @description The player count. */
                players?: number;
                /** @description `key=value`; may be repeated. Needs `game`. */
                option?: string[];
                /** @description The rules version. */
                rules_version?: number;
                /** @description The hash of the components, or its start. */
                components?: string;
                /** @description Rated matches, or unrated ones. */
                rated?: boolean;
                /** @description Matches that started with a bot in a seat, or without. */
                bots?: boolean;
                /** @description Matches with a live clock, or by correspondence. */
                live?: boolean;
                /** @description Matches whose seed a player chose, or the others. */
                seeded?: boolean;
                /** @description Matches that were forked from another, or the others. */
                forked?: boolean;
                /** @description Forks together with the others. Records and balance leave them out by default. */
                with_forks?: boolean;
                /** @description Matches in which every person had at least this rating beforehand. */
                min_rating?: number;
                /** @description Matches in which every person had at most this rating beforehand. */
                max_rating?: number;
                /** @description Matches that started with a bot of this level. */
                bot?: "random" | "easy" | "hard";
                /** @description Matches that ended for this reason. */
                reason?: string;
                /** @description Matches with this player. Figures of seats count theirs alone. */
                player?: string;
                /** @description What changed. */
                by?: "rules_version" | "components";
                /** @description The earlier version or hash. By default the one before `after`. */
                before?: string;
                /** @description The later version or hash. By default the newest. */
                after?: string;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StatsChanges"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getChart: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description A game's id. */
                game?: string;
                /** @description Matches that ended on or after this day (UTC) or time. */
                since?: string;
                /** @description Matches that ended on or before this day (UTC), or before this time. */
                until?: string;
                /** @description The player count. */
                players?: number;
                /** @description `key=value`; may be repeated. Needs `game`. */
                option?: string[];
                /** @description The rules version. */
                rules_version?: number;
                /** @description The hash of the components, or its start. */
                components?: string;
                /** @description Rated matches, or unrated ones. */
                rated?: boolean;
                /** @description Matches that started with a bot in a seat, or without. */
                bots?: boolean;
                /** @description Matches with a live clock, or by correspondence. */
                live?: boolean;
                /** @description Matches whose seed a player chose, or the others. */
                seeded?: boolean;
                /** @description Matches that were forked from another, or the others. */
                forked?: boolean;
                /** @description Forks together with the others. Records and balance leave them out by default. */
                with_forks?: boolean;
                /** @description Matches in which every person had at least this rating beforehand. */
                min_rating?: number;
                /** @description Matches in which every person had at most this rating beforehand. */
                max_rating?: number;
                /** @description Matches that started with a bot of this level. */
                bot?: "random" | "easy" | "hard";
                /** @description Matches that ended for this reason. */
                reason?: string;
                /** @description Matches with this player. Figures of seats count theirs alone. */
                player?: string;
                /** @description For the charts `picks`, `lifts` and `series`: which of the game's figures. By default the first. */
                figure?: string;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                name: "leaderboard" | "rating" | "sides" | "picks" | "lifts" | "plays" | "steps" | "points" | "series" | "decisions" | "minutes" | "endings" | "activity" | "retention" | "queue";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "image/svg+xml": string;
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getStatsStatus: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StatsStatus"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    listFinishedMatches: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description A game's id. */
                game?: string;
                /** @description Matches that ended on or after this day (UTC) or time. */
                since?: string;
                /** @description Matches that ended on or before this day (UTC), or before this time. */
                until?: string;
                /** @description The player count. */
                players?: number;
                /** @description `key=value`; may be repeated. Needs `game`. */
                option?: string[];
                /** @description The rules version. */
                rules_version?: number;
                /** @description The hash of the components, or its start. */
                components?: string;
                /** @description Rated matches, or unrated ones. */
                rated?: boolean;
                /** @description Matches that started with a bot in a seat, or without. */
                bots?: boolean;
                /** @description Matches with a live clock, or by correspondence. */
                live?: boolean;
                /** @description Matches whose seed a player chose, or the others. */
                seeded?: boolean;
                /** @description Matches that were forked from another, or the others. */
                forked?: boolean;
                /** @description Forks together with the others. Records and balance leave them out by default. */
                with_forks?: boolean;
                /** @description Matches in which every person had at least this rating beforehand. */
                min_rating?: number;
                /** @description Matches in which every person had at most this rating beforehand. */
                max_rating?: number;
                /** @description Matches that started with a bot of this level. */
                bot?: "random" | "easy" | "hard";
                /** @description Matches that ended for this reason. */
                reason?: string;
                /** @description Matches with this player. Figures of seats count theirs alone. */
                player?: string;
                /** @description Set by `next`. */
                before?: string;
                /** @description Items on a page. */
                limit?: number;
                /** @description A page of matches, or a file with a row for each seat. */
                format?: "json" | "csv" | "ndjson" | "parquet";
                /** @description Only matches archived after the export that gave this cursor. */
                cursor?: string;
                /** @description Stop at this cursor, as another export did. */
                through?: string;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Next-Cursor": components["headers"]["X-Next-Cursor"];
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StatsListedMatchPage"];
                    "text/csv": string;
                    "application/x-ndjson": string;
                    "application/vnd.apache.parquet": string;
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getExport: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
                /** @description A game's id. */
                game?: string;
                /** @description Matches that ended on or after this day (UTC) or time. */
                since?: string;
                /** @description Matches that ended on or before this day (UTC), or before this time. */
                until?: string;
                /** @description The player count. */
                players?: number;
                /** @description `key=value`; may be repeated. Needs `game`. */
                option?: string[];
                /** @description The rules version. */
                rules_version?: number;
                /** @description The hash of the components, or its start. */
                components?: string;
                /** @description Rated matches, or unrated ones. */
                rated?: boolean;
                /** @description Matches that started with a bot in a seat, or without. */
                bots?: boolean;
                /** @description Matches with a live clock, or by correspondence. */
                live?: boolean;
                /** @description Matches whose seed a player chose, or the others. */
                seeded?: boolean;
                /** @description Matches that were forked from another, or the others. */
                forked?: boolean;
                /** @description Forks together with the others. Records and balance leave them out by default. */
                with_forks?: boolean;
                /** @description Matches in which every person had at least this rating beforehand. */
                min_rating?: number;
                /** @description Matches in which every person had at most this rating beforehand. */
                max_rating?: number;
                /** @description Matches that started with a bot of this level. */
                bot?: "random" | "easy" | "hard";
                /** @description Matches that ended for this reason. */
                reason?: string;
                /** @description Matches with this player. Figures of seats count theirs alone. */
                player?: string;
                /** @description The kind of file. */
                format?: "csv" | "ndjson" | "parquet";
                /** @description Only matches archived after the export that gave this cursor. */
                cursor?: string;
                /** @description Stop at this cursor, as another export did. */
                through?: string;
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                name: "matches" | "seats" | "events";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Next-Cursor": components["headers"]["X-Next-Cursor"];
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                    "application/x-ndjson": string;
                    "application/vnd.apache.parquet": string;
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    listGames: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GamePage"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getGame: {
        parameters: {
            query?: {
                /** @description Wins over `Accept-Language`. */
                lang?: components["parameters"]["Lang"];
            };
            header?: {
                /** @description The language of `label`, `text`, `detail`, titles, and a game's descriptions and catalogue. One that the server lacks, or a malformed one, gets English. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path: {
                game_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    "Content-Language": components["headers"]["Content-Language"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
    getReadiness: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "X-Server-Time": components["headers"]["X-Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Readiness"];
                };
            };
            default: components["responses"]["Problem"];
            "4XX": components["responses"]["Problem"];
        };
    };
}
