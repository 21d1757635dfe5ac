---
openapi: 3.1.0
tags:
- name: Comments
- name: Events
- name: Facts
- name: Imports
- name: Issues
- name: Links
- name: Projects
- name: Service
- name: Tokens
components:
  schemas:
    Basis:
      type: string
      enum:
      - declared
      - read
    CloudEvent:
      type: object
      properties:
        specversion:
          type: string
        id:
          type: string
        source:
          type: string
        subject:
          type: string
        type:
          type: string
        time:
          $ref: "#/components/schemas/Instant"
        datacontenttype:
          type: string
        position:
          type: integer
          format: int64
        data:
          $ref: "#/components/schemas/ObjectNode"
    CommentView:
      type: object
      properties:
        id:
          type: integer
          format: int32
        ref:
          type: string
        author:
          type: string
        maintainer:
          type: boolean
        body:
          type: string
        createdAt:
          $ref: "#/components/schemas/Instant"
        editedAt:
          $ref: "#/components/schemas/Instant"
        position:
          type: integer
          format: int64
    Component:
      type: object
      properties:
        name:
          type: string
        version:
          type: string
        origin:
          $ref: "#/components/schemas/Origin"
    Configuration:
      type: object
      properties:
        components:
          type: array
          items:
            $ref: "#/components/schemas/Component"
        platforms:
          type: array
          items:
            $ref: "#/components/schemas/Platform"
        settings:
          type: array
          items:
            type: string
    Evidence:
      type: object
      properties:
        fact:
          type: integer
          format: int64
        position:
          type: integer
          format: int64
        author:
          type: string
        span:
          $ref: "#/components/schemas/Span"
    FixView:
      type: object
      properties:
        component:
          type: string
        branch:
          type: string
        introduced:
          type: string
        fixed:
          type: string
        evidence:
          type: array
          items:
            $ref: "#/components/schemas/Evidence"
    Grant:
      type: object
      properties:
        project:
          type: string
        role:
          $ref: "#/components/schemas/Role"
    HttpServerRequest:
      type: object
      properties:
        SSL:
          type: boolean
        paramsCharset:
          type: string
        expectMultipart:
          type: boolean
        ended:
          type: boolean
    ImportReport:
      type: object
      properties:
        created:
          type: integer
          format: int32
        updated:
          type: integer
          format: int32
        unchanged:
          type: integer
          format: int32
        comments:
          type: integer
          format: int32
        events:
          type: integer
          format: int32
        rejected:
          type: array
          items:
            $ref: "#/components/schemas/Rejected"
    Instant:
      type: string
      format: date-time
      examples:
      - 2022-03-10T16:15:50Z
    IssueView:
      type: object
      properties:
        project:
          type: string
        number:
          type: integer
          format: int32
        ref:
          type: string
        url:
          type: string
        title:
          type: string
        body:
          type: string
        author:
          type: string
        labels:
          type: array
          items:
            type: string
        assignees:
          type: array
          items:
            type: string
        createdAt:
          $ref: "#/components/schemas/Instant"
        updatedAt:
          $ref: "#/components/schemas/Instant"
        commentCount:
          type: integer
          format: int32
        revision:
          type: integer
          format: int64
        position:
          type: integer
          format: int64
        status:
          $ref: "#/components/schemas/StatusView"
        suggestedStatus:
          $ref: "#/components/schemas/StatusView"
        versions:
          type: array
          items:
            $ref: "#/components/schemas/VersionEntry"
        platforms:
          type: array
          items:
            $ref: "#/components/schemas/PlatformEntry"
        observations:
          type: array
          items:
            $ref: "#/components/schemas/ObservationEntry"
        workarounds:
          type: array
          items:
            $ref: "#/components/schemas/WorkaroundEntry"
        signatures:
          type: array
          items:
            $ref: "#/components/schemas/SignatureView"
        openQuestions:
          type: array
          items:
            $ref: "#/components/schemas/QuestionView"
        fixes:
          type: array
          items:
            $ref: "#/components/schemas/FixView"
        references:
          type: array
          items:
            $ref: "#/components/schemas/ReferenceView"
        links:
          type: array
          items:
            $ref: "#/components/schemas/LinkView"
        occurrences:
          $ref: "#/components/schemas/Occurrences"
    IssuedToken:
      type: object
      properties:
        token:
          type: string
        id:
          type: string
        name:
          type: string
        admin:
          type: boolean
        grants:
          type: array
          items:
            $ref: "#/components/schemas/Grant"
        createdAt:
          $ref: "#/components/schemas/Instant"
        expiresAt:
          $ref: "#/components/schemas/Instant"
    JsonNode:
      type: object
      properties:
        empty:
          type: boolean
        valueNode:
          type: boolean
        containerNode:
          type: boolean
        missingNode:
          type: boolean
        array:
          type: boolean
        object:
          type: boolean
        nodeType:
          $ref: "#/components/schemas/JsonNodeType"
        pojo:
          type: boolean
        number:
          type: boolean
        integralNumber:
          type: boolean
        floatingPointNumber:
          type: boolean
        short:
          type: boolean
        int:
          type: boolean
        long:
          type: boolean
        float:
          type: boolean
        double:
          type: boolean
        bigDecimal:
          type: boolean
        bigInteger:
          type: boolean
        textual:
          type: boolean
        boolean:
          type: boolean
        "null":
          type: boolean
        binary:
          type: boolean
    JsonNodeType:
      type: string
      enum:
      - array
      - binary
      - boolean
      - missing
      - "null"
      - number
      - object
      - pojo
      - string
    Kind:
      type: string
      enum:
      - duplicate-of
      - same-failure
      - caused-by
      - suggested
      - unrelated
    Kind1:
      type: string
      enum:
      - arch
      - cpu
      - gpu
      - fabric
      - os
      - system
      - machine
    Kind2:
      type: string
      enum:
      - assertion
      - crash
      - exception
      - panic
      - error
      - hang
    LinkView:
      type: object
      properties:
        kind:
          $ref: "#/components/schemas/Kind"
        incoming:
          type: boolean
        project:
          type: string
        number:
          type: integer
          format: int32
        ref:
          type: string
        title:
          type: string
        status:
          $ref: "#/components/schemas/StatusView"
        workarounds:
          type: array
          items:
            $ref: "#/components/schemas/WorkaroundEntry"
        versions:
          type: array
          items:
            $ref: "#/components/schemas/VersionEntry"
        platforms:
          type: array
          items:
            $ref: "#/components/schemas/PlatformEntry"
        evidence:
          type: array
          items:
            $ref: "#/components/schemas/Evidence"
    ListingCloudEvent:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/CloudEvent"
        next:
          type: string
    ListingCommentView:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/CommentView"
        next:
          type: string
    ListingIssueView:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/IssueView"
        next:
          type: string
    ListingProjectView:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/ProjectView"
        next:
          type: string
    ListingToken:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Token"
        next:
          type: string
    ObjectNode:
      type: array
      items:
        $ref: "#/components/schemas/JsonNode"
    ObservationEntry:
      type: object
      properties:
        outcome:
          $ref: "#/components/schemas/Outcome"
        configuration:
          $ref: "#/components/schemas/Configuration"
        symptom:
          type: string
        occurrences:
          type: integer
          format: int64
        evidence:
          type: array
          items:
            $ref: "#/components/schemas/Evidence"
    Occurrences:
      type: object
      properties:
        total:
          type: integer
          format: int64
        first:
          $ref: "#/components/schemas/Instant"
        last:
          $ref: "#/components/schemas/Instant"
        lastUrl:
          type: string
        days:
          type: object
          additionalProperties:
            type: integer
            format: int64
    Origin:
      type: string
      enum:
      - vendor
      - self-built
      - bundled
    Outcome:
      type: string
      enum:
      - fails
      - works
    Platform:
      type: object
      properties:
        name:
          type: string
        kind:
          $ref: "#/components/schemas/Kind1"
    PlatformEntry:
      type: object
      properties:
        name:
          type: string
        kind:
          $ref: "#/components/schemas/Kind1"
        outcome:
          $ref: "#/components/schemas/Verdict"
        evidence:
          type: array
          items:
            $ref: "#/components/schemas/Evidence"
    ProjectView:
      type: object
      properties:
        key:
          type: string
        visibility:
          $ref: "#/components/schemas/Visibility"
        createdAt:
          $ref: "#/components/schemas/Instant"
    ProposedWorkaround:
      type: object
      properties:
        id:
          type: string
        text:
          type: string
        fact:
          type: integer
          format: int64
        position:
          type: integer
          format: int64
    QuestionView:
      type: object
      properties:
        text:
          type: string
        evidence:
          type: array
          items:
            $ref: "#/components/schemas/Evidence"
    Reason:
      type: string
      enum:
      - unsupported-config
      - wont-fix
      - cannot-reproduce
      - upstream
      - user-error
      - stale
    ReferenceView:
      type: object
      properties:
        relation:
          $ref: "#/components/schemas/Relation"
        project:
          type: string
        ref:
          type: string
        url:
          type: string
        evidence:
          type: array
          items:
            $ref: "#/components/schemas/Evidence"
    Rejected:
      type: object
      properties:
        line:
          type: integer
          format: int32
        reason:
          type: string
    Relation:
      type: string
      enum:
      - mentions
      - duplicate-of
    Result:
      type: string
      enum:
      - works
      - fails
      - challenged
    Role:
      type: string
      enum:
      - reader
      - reporter
      - maintainer
    ServiceStatus:
      type: object
      properties:
        position:
          type: integer
          format: int64
        searchable:
          type: boolean
        settled:
          type: boolean
        lag:
          type: object
          additionalProperties:
            type: integer
            format: int64
    SignatureView:
      type: object
      properties:
        kind:
          $ref: "#/components/schemas/Kind2"
        message:
          type: string
        frames:
          type: array
          items:
            type: string
        codes:
          type: array
          items:
            type: string
        fingerprint:
          type: string
        distinctive:
          type: boolean
        evidence:
          type: array
          items:
            $ref: "#/components/schemas/Evidence"
    Span:
      type: object
      properties:
        post:
          type: integer
          format: int32
        start:
          type: integer
          format: int32
        end:
          type: integer
          format: int32
        inTitle:
          type: boolean
    Standing:
      type: string
      enum:
      - untested
      - works
      - fails
      - disputed
    State:
      type: string
      enum:
      - open
      - needs-info
      - confirmed
      - mitigated
      - fixed
      - duplicate
      - not-pursued
      - closed
    Stated:
      type: object
      properties:
        fact:
          type: integer
          format: int64
        position:
          type: integer
          format: int64
    StatusView:
      type: object
      properties:
        state:
          $ref: "#/components/schemas/State"
        reason:
          $ref: "#/components/schemas/Reason"
        reopenWhen:
          type: string
        covers:
          $ref: "#/components/schemas/Configuration"
        basis:
          $ref: "#/components/schemas/Basis"
        evidence:
          type: array
          items:
            $ref: "#/components/schemas/Evidence"
    Token:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        admin:
          type: boolean
        grants:
          type: array
          items:
            $ref: "#/components/schemas/Grant"
        createdAt:
          $ref: "#/components/schemas/Instant"
        expiresAt:
          $ref: "#/components/schemas/Instant"
        revokedAt:
          $ref: "#/components/schemas/Instant"
    TrialEntry:
      type: object
      properties:
        author:
          type: string
        outcome:
          $ref: "#/components/schemas/Result"
        configuration:
          $ref: "#/components/schemas/Configuration"
        note:
          type: string
        evidence:
          $ref: "#/components/schemas/Evidence"
    Verdict:
      type: string
      enum:
      - fails
      - works
      - mixed
      - likely-fails
      - likely-works
      - unknown
    VersionEntry:
      type: object
      properties:
        component:
          type: string
        version:
          type: string
        outcome:
          $ref: "#/components/schemas/Verdict"
        evidence:
          type: array
          items:
            $ref: "#/components/schemas/Evidence"
    Visibility:
      type: string
      enum:
      - private
      - public
    WorkaroundEntry:
      type: object
      properties:
        id:
          type: string
        text:
          type: string
        state:
          $ref: "#/components/schemas/Standing"
        trials:
          type: array
          items:
            $ref: "#/components/schemas/TrialEntry"
        evidence:
          type: array
          items:
            $ref: "#/components/schemas/Evidence"
    Problem:
      type: object
      properties:
        status:
          type: integer
        type:
          type: string
        title:
          type: string
        detail:
          type: string
        field:
          type: string
  securitySchemes:
    token:
      type: http
      scheme: bearer
  responses:
    Problem:
      description: "An error, as RFC 9457 has it"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
paths:
  /api/v1/events:
    get:
      summary: "Follow the log: pass each answer's next as after"
      operationId: listEvents
      tags:
      - Events
      parameters:
      - name: after
        in: query
        schema:
          type: string
      - name: limit
        in: query
        schema:
          type: string
      - name: project
        in: query
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HttpServerRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListingCloudEvent"
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/imports:
    post:
      summary: "Import threads, one a line (maintainer; an administrator's import\
        \ creates projects)"
      operationId: importThreads
      tags:
      - Imports
      parameters:
      - name: dryRun
        in: query
        schema:
          type: string
      - in: header
        name: Idempotency-Key
        description: "A retry with the same key is answered as the first request was,\
          \ and stores nothing"
        schema:
          type: string
      requestBody:
        content:
          application/x-ndjson:
            schema:
              $ref: "#/components/schemas/HttpServerRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ImportReport"
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/projects:
    get:
      summary: List the projects that you may read
      operationId: listProjects
      tags:
      - Projects
      parameters:
      - name: after
        in: query
        schema:
          type: string
      - name: limit
        in: query
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HttpServerRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListingProjectView"
        default:
          $ref: "#/components/responses/Problem"
    post:
      summary: Create a project (administrator)
      operationId: createProject
      tags:
      - Projects
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HttpServerRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProjectView"
        default:
          $ref: "#/components/responses/Problem"
      parameters:
      - in: header
        name: Idempotency-Key
        description: "A retry with the same key is answered as the first request was,\
          \ and stores nothing"
        schema:
          type: string
  /api/v1/projects/{key}:
    get:
      summary: Get a project
      operationId: getProject
      tags:
      - Projects
      parameters:
      - name: key
        in: path
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HttpServerRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProjectView"
        default:
          $ref: "#/components/responses/Problem"
    patch:
      summary: Make a project public or private (administrator)
      operationId: changeProject
      tags:
      - Projects
      parameters:
      - name: key
        in: path
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HttpServerRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProjectView"
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/projects/{key}/issues:
    post:
      summary: Open an issue (reporter)
      operationId: openIssue
      tags:
      - Issues
      parameters:
      - name: key
        in: path
        required: true
        schema:
          type: string
      - in: header
        name: Idempotency-Key
        description: "A retry with the same key is answered as the first request was,\
          \ and stores nothing"
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HttpServerRequest"
        required: true
      responses:
        "201":
          description: Created
        default:
          $ref: "#/components/responses/Problem"
    get:
      summary: "List a project's issues by number, or find one by its id in the tracker\
        \ it came from"
      operationId: listIssues
      tags:
      - Issues
      parameters:
      - name: key
        in: path
        required: true
        schema:
          type: string
      - name: after
        in: query
        schema:
          type: string
      - name: limit
        in: query
        schema:
          type: string
      - name: ref
        in: query
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HttpServerRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListingIssueView"
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/projects/{key}/issues/{number}:
    get:
      summary: "Get an issue, now or as of a position in the log"
      operationId: getIssue
      tags:
      - Issues
      parameters:
      - name: key
        in: path
        required: true
        schema:
          type: string
      - name: number
        in: path
        required: true
        schema:
          type: integer
          format: int32
      - name: asOf
        in: query
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HttpServerRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/IssueView"
        default:
          $ref: "#/components/responses/Problem"
    patch:
      summary: "Change the title or body (author, maintainer), labels or assignees\
        \ (maintainer)"
      operationId: changeIssue
      tags:
      - Issues
      parameters:
      - name: key
        in: path
        required: true
        schema:
          type: string
      - name: number
        in: path
        required: true
        schema:
          type: integer
          format: int32
      - in: header
        name: If-Match
        description: The issue's ETag; 412 if it has changed
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HttpServerRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/IssueView"
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/projects/{key}/issues/{number}/comments:
    post:
      summary: Post a comment (reporter)
      operationId: postComment
      tags:
      - Comments
      parameters:
      - name: key
        in: path
        required: true
        schema:
          type: string
      - name: number
        in: path
        required: true
        schema:
          type: integer
          format: int32
      - in: header
        name: Idempotency-Key
        description: "A retry with the same key is answered as the first request was,\
          \ and stores nothing"
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HttpServerRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CommentView"
        default:
          $ref: "#/components/responses/Problem"
    get:
      summary: "List comments, oldest first"
      operationId: listComments
      tags:
      - Comments
      parameters:
      - name: key
        in: path
        required: true
        schema:
          type: string
      - name: number
        in: path
        required: true
        schema:
          type: integer
          format: int32
      - name: after
        in: query
        schema:
          type: string
      - name: limit
        in: query
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HttpServerRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListingCommentView"
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/projects/{key}/issues/{number}/comments/{id}:
    get:
      summary: Get a comment
      operationId: getComment
      tags:
      - Comments
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int32
      - name: key
        in: path
        required: true
        schema:
          type: string
      - name: number
        in: path
        required: true
        schema:
          type: integer
          format: int32
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HttpServerRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CommentView"
        default:
          $ref: "#/components/responses/Problem"
    patch:
      summary: "Edit a comment (author, maintainer)"
      operationId: editComment
      tags:
      - Comments
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int32
      - name: key
        in: path
        required: true
        schema:
          type: string
      - name: number
        in: path
        required: true
        schema:
          type: integer
          format: int32
      - in: header
        name: If-Match
        description: The issue's ETag; 412 if it has changed
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HttpServerRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CommentView"
        default:
          $ref: "#/components/responses/Problem"
    delete:
      summary: "Delete a comment; the history keeps its text (author, maintainer)"
      operationId: deleteComment
      tags:
      - Comments
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int32
      - name: key
        in: path
        required: true
        schema:
          type: string
      - name: number
        in: path
        required: true
        schema:
          type: integer
          format: int32
      - in: header
        name: If-Match
        description: The issue's ETag; 412 if it has changed
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HttpServerRequest"
        required: true
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/projects/{key}/issues/{number}/environment-reports:
    post:
      summary: Report that one whole configuration fails or works (reporter)
      operationId: reportEnvironment
      tags:
      - Facts
      parameters:
      - name: key
        in: path
        required: true
        schema:
          type: string
      - name: number
        in: path
        required: true
        schema:
          type: integer
          format: int32
      - in: header
        name: Idempotency-Key
        description: "A retry with the same key is answered as the first request was,\
          \ and stores nothing"
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HttpServerRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Stated"
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/projects/{key}/issues/{number}/events:
    get:
      summary: List one issue's events
      operationId: listIssueEvents
      tags:
      - Events
      parameters:
      - name: key
        in: path
        required: true
        schema:
          type: string
      - name: number
        in: path
        required: true
        schema:
          type: integer
          format: int32
      - name: after
        in: query
        schema:
          type: string
      - name: limit
        in: query
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HttpServerRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListingCloudEvent"
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/projects/{key}/issues/{number}/fixes:
    post:
      summary: "Declare where the fault was introduced and fixed, on one release branch\
        \ or all (maintainer)"
      operationId: declareFix
      tags:
      - Facts
      parameters:
      - name: key
        in: path
        required: true
        schema:
          type: string
      - name: number
        in: path
        required: true
        schema:
          type: integer
          format: int32
      - in: header
        name: Idempotency-Key
        description: "A retry with the same key is answered as the first request was,\
          \ and stores nothing"
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HttpServerRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Stated"
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/projects/{key}/issues/{number}/links:
    post:
      summary: "Link to another issue, or dismiss it as unrelated (maintainer)"
      operationId: link
      tags:
      - Links
      parameters:
      - name: key
        in: path
        required: true
        schema:
          type: string
      - name: number
        in: path
        required: true
        schema:
          type: integer
          format: int32
      - in: header
        name: Idempotency-Key
        description: "A retry with the same key is answered as the first request was,\
          \ and stores nothing"
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HttpServerRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/IssueView"
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/projects/{key}/issues/{number}/links/{otherKey}/{otherNumber}:
    delete:
      summary: Remove the link to another issue (maintainer)
      operationId: unlink
      tags:
      - Links
      parameters:
      - name: key
        in: path
        required: true
        schema:
          type: string
      - name: number
        in: path
        required: true
        schema:
          type: integer
          format: int32
      - name: otherKey
        in: path
        required: true
        schema:
          type: string
      - name: otherNumber
        in: path
        required: true
        schema:
          type: integer
          format: int32
      - in: header
        name: If-Match
        description: The issue's ETag; 412 if it has changed
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HttpServerRequest"
        required: true
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/projects/{key}/issues/{number}/retractions:
    post:
      summary: "Retract a wrong fact, or one part of an observation (author, maintainer)"
      operationId: retractFact
      tags:
      - Facts
      parameters:
      - name: key
        in: path
        required: true
        schema:
          type: string
      - name: number
        in: path
        required: true
        schema:
          type: integer
          format: int32
      - in: header
        name: Idempotency-Key
        description: "A retry with the same key is answered as the first request was,\
          \ and stores nothing"
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HttpServerRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/IssueView"
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/projects/{key}/issues/{number}/status:
    put:
      summary: Set the status (maintainer)
      operationId: setStatus
      tags:
      - Issues
      parameters:
      - name: key
        in: path
        required: true
        schema:
          type: string
      - name: number
        in: path
        required: true
        schema:
          type: integer
          format: int32
      - in: header
        name: If-Match
        description: The issue's ETag; 412 if it has changed
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HttpServerRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/IssueView"
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/projects/{key}/issues/{number}/workarounds:
    post:
      summary: Propose a workaround (reporter)
      operationId: proposeWorkaround
      tags:
      - Facts
      parameters:
      - name: key
        in: path
        required: true
        schema:
          type: string
      - name: number
        in: path
        required: true
        schema:
          type: integer
          format: int32
      - in: header
        name: Idempotency-Key
        description: "A retry with the same key is answered as the first request was,\
          \ and stores nothing"
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HttpServerRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProposedWorkaround"
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/projects/{key}/issues/{number}/workarounds/{id}/trials:
    post:
      summary: Record whether a workaround worked (reporter)
      operationId: recordTrial
      tags:
      - Facts
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: key
        in: path
        required: true
        schema:
          type: string
      - name: number
        in: path
        required: true
        schema:
          type: integer
          format: int32
      - in: header
        name: Idempotency-Key
        description: "A retry with the same key is answered as the first request was,\
          \ and stores nothing"
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HttpServerRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Stated"
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/status:
    get:
      summary: "The log's position, and whether background work has caught up"
      operationId: getStatus
      tags:
      - Service
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HttpServerRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ServiceStatus"
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/tokens:
    get:
      summary: "List tokens, without their secrets (administrator)"
      operationId: listTokens
      tags:
      - Tokens
      parameters:
      - name: after
        in: query
        schema:
          type: string
      - name: limit
        in: query
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HttpServerRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListingToken"
        default:
          $ref: "#/components/responses/Problem"
    post:
      summary: Issue a token; its secret is shown once (administrator)
      operationId: issueToken
      tags:
      - Tokens
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HttpServerRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/IssuedToken"
        default:
          $ref: "#/components/responses/Problem"
      parameters:
      - in: header
        name: Idempotency-Key
        description: "A retry with the same key is answered as the first request was,\
          \ and stores nothing"
        schema:
          type: string
  /api/v1/tokens/{id}:
    delete:
      summary: "Revoke a token (administrator, or the token itself)"
      operationId: revokeToken
      tags:
      - Tokens
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HttpServerRequest"
        required: true
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Problem"
security:
- token: []
- {}
info:
  title: Precedent
  version: "1"
  description: "Has anyone seen this failure, does it hit my stack, and what gets\
    \ around it?"
