---
openapi: 3.1.0
tags:
- name: Comments
- name: Erasure
- name: Events
- name: Facts
- name: Imports
- name: Issues
- name: Links
- name: Match
- name: Projects
- name: Search
- name: Service
- name: Tokens
- name: Webhooks
components:
  schemas:
    CheckHit:
      type: object
      properties:
        project:
          type: string
        number:
          type: integer
          format: int32
        ref:
          type:
          - string
          - "null"
        title:
          type: string
        status:
          $ref: "#/components/schemas/StatusView"
        workarounds:
          type: array
          items:
            $ref: "#/components/schemas/WorkaroundEntry"
        verdict:
          type: string
          enum:
          - fails
          - works
          - mixed
          - likely-fails
          - likely-works
          - unknown
        inferred:
          type: boolean
        explanation:
          type: string
        evidence:
          type: array
          items:
            $ref: "#/components/schemas/Evidence"
        unnecessaryWorkarounds:
          type: array
          items:
            $ref: "#/components/schemas/WorkaroundEntry"
      required:
      - project
      - number
      - title
      - status
      - workarounds
      - verdict
      - inferred
      - explanation
      - evidence
      - unnecessaryWorkarounds
    CheckInput:
      type: object
      properties:
        components:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/ComponentInput"
        platforms:
          type:
          - array
          - "null"
          items:
            type: string
        settings: {}
        text:
          type:
          - string
          - "null"
        limit:
          type:
          - integer
          - "null"
          format: int32
        after:
          type:
          - string
          - "null"
    CheckPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/CheckHit"
        next:
          type:
          - string
          - "null"
        stack:
          $ref: "#/components/schemas/Configuration"
        behind:
          type: boolean
      required:
      - items
      - stack
      - behind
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
      required:
      - specversion
      - id
      - source
      - subject
      - type
      - time
      - datacontenttype
      - position
      - data
    CommentInput:
      type: object
      properties:
        body:
          type: string
      required:
      - body
    CommentView:
      type: object
      properties:
        id:
          type: integer
          format: int32
        ref:
          type:
          - string
          - "null"
        author:
          type: string
        maintainer:
          type: boolean
        body:
          type: string
        createdAt:
          $ref: "#/components/schemas/Instant"
        editedAt:
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
        position:
          type: integer
          format: int64
      required:
      - id
      - author
      - maintainer
      - body
      - createdAt
      - position
    Component:
      type: object
      properties:
        name:
          type: string
        version:
          type:
          - string
          - "null"
        origin:
          anyOf:
          - type: string
            enum:
            - vendor
            - self-built
            - bundled
          - type: "null"
      required:
      - name
    ComponentInput:
      type: object
      properties:
        name:
          type: string
        version:
          type:
          - string
          - "null"
        origin:
          type:
          - string
          - "null"
      required:
      - name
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
      required:
      - components
      - platforms
      - settings
    ConfigurationInput:
      type: object
      properties:
        components:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/ComponentInput"
        platforms:
          type:
          - array
          - "null"
          items:
            type: string
        settings: {}
    Count:
      type: object
      properties:
        value:
          type: string
        count:
          type: integer
          format: int32
      required:
      - value
      - count
    Delivery:
      type: object
      properties:
        id:
          type: integer
          format: int64
        position:
          type: integer
          format: int64
        at:
          $ref: "#/components/schemas/Instant"
        outcome:
          type: string
          enum:
          - queued
          - delivered
          - rejected
          - timed-out
          - unknown-host
          - address-refused
          - tls-failed
          - connection-failed
          - withheld
        status:
          type:
          - integer
          - "null"
          format: int32
        millis:
          type: integer
          format: int32
        redelivery:
          type: boolean
      required:
      - id
      - position
      - at
      - outcome
      - millis
      - redelivery
    EnvironmentReport:
      type: object
      properties:
        outcome:
          type: string
        components:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/ComponentInput"
        platforms:
          type:
          - array
          - "null"
          items:
            type: string
        settings: {}
        symptom:
          type:
          - string
          - "null"
      required:
      - outcome
    ErasedPerson:
      type: object
      properties:
        pseudonym:
          type: string
        issues:
          type: integer
          format: int32
      required:
      - pseudonym
      - issues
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
          anyOf:
          - $ref: "#/components/schemas/Span"
          - type: "null"
      required:
      - fact
      - position
      - author
    FailureReport:
      type: object
      properties:
        log:
          type: string
        title:
          type:
          - string
          - "null"
        url:
          type:
          - string
          - "null"
        components:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/ComponentInput"
        platforms:
          type:
          - array
          - "null"
          items:
            type: string
        settings: {}
      required:
      - log
    FiledFailure:
      type: object
      properties:
        outcome:
          type: string
          enum:
          - opened
          - attached
        issue:
          $ref: "#/components/schemas/IssueView"
        signature:
          anyOf:
          - $ref: "#/components/schemas/Signature"
          - type: "null"
        related:
          type: array
          items:
            $ref: "#/components/schemas/MatchHit"
      required:
      - outcome
      - issue
      - related
    FixInput:
      type: object
      properties:
        component:
          type:
          - string
          - "null"
        branch:
          type:
          - string
          - "null"
        introduced:
          type:
          - string
          - "null"
        fixed:
          type:
          - string
          - "null"
    FixView:
      type: object
      properties:
        component:
          type: string
        branch:
          type:
          - string
          - "null"
        introduced:
          type:
          - string
          - "null"
        fixed:
          type:
          - string
          - "null"
        evidence:
          type: array
          items:
            $ref: "#/components/schemas/Evidence"
      required:
      - component
      - evidence
    Flag:
      type: object
      properties:
        kind:
          type: string
          enum:
          - regression
          - reopen
        explanation:
          type: string
        evidence:
          type: array
          items:
            $ref: "#/components/schemas/Evidence"
      required:
      - kind
      - explanation
      - evidence
    Grant:
      type: object
      properties:
        project:
          type: string
        role:
          type: string
          enum:
          - reader
          - reporter
          - maintainer
      required:
      - project
      - role
    GrantInput:
      type: object
      properties:
        project:
          type: string
        role:
          type: string
      required:
      - project
      - role
    Highlight:
      type: object
      properties:
        title:
          type: string
        snippet:
          type: string
        post:
          type: integer
          format: int32
      required:
      - title
      - snippet
      - post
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
        masked:
          type: array
          items:
            $ref: "#/components/schemas/Masked"
      required:
      - created
      - updated
      - unchanged
      - comments
      - events
      - rejected
      - masked
    Instant:
      type: string
      format: date-time
      examples:
      - 2022-03-10T16:15:50Z
    IssueChange:
      type: object
      properties:
        title:
          type:
          - string
          - "null"
        body:
          type:
          - string
          - "null"
        labels:
          type:
          - array
          - "null"
          items:
            type: string
        assignees:
          type:
          - array
          - "null"
          items:
            type: string
    IssueView:
      type: object
      properties:
        project:
          type: string
        number:
          type: integer
          format: int32
        ref:
          type:
          - string
          - "null"
        url:
          type:
          - string
          - "null"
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
          anyOf:
          - $ref: "#/components/schemas/StatusView"
          - type: "null"
        flags:
          type: array
          items:
            $ref: "#/components/schemas/Flag"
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
          anyOf:
          - $ref: "#/components/schemas/Occurrences"
          - type: "null"
      required:
      - project
      - number
      - title
      - body
      - author
      - labels
      - assignees
      - createdAt
      - updatedAt
      - commentCount
      - revision
      - position
      - status
      - flags
      - versions
      - platforms
      - observations
      - workarounds
      - signatures
      - openQuestions
      - fixes
      - references
      - links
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
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
      required:
      - token
      - id
      - name
      - admin
      - grants
      - createdAt
    LinkInput:
      type: object
      properties:
        kind:
          type: string
        project:
          type:
          - string
          - "null"
        number:
          type: integer
          format: int32
      required:
      - kind
      - number
    LinkView:
      type: object
      properties:
        kind:
          type: string
          enum:
          - duplicate-of
          - same-failure
          - caused-by
          - suggested
          - unrelated
        incoming:
          type: boolean
        project:
          type: string
        number:
          type: integer
          format: int32
        ref:
          type:
          - string
          - "null"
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
      required:
      - kind
      - incoming
      - project
      - number
      - title
      - status
      - workarounds
      - versions
      - platforms
      - evidence
    ListingCloudEvent:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/CloudEvent"
        next:
          type:
          - string
          - "null"
      required:
      - items
    ListingCommentView:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/CommentView"
        next:
          type:
          - string
          - "null"
      required:
      - items
    ListingDelivery:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Delivery"
        next:
          type:
          - string
          - "null"
      required:
      - items
    ListingIssueView:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/IssueView"
        next:
          type:
          - string
          - "null"
      required:
      - items
    ListingProjectView:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/ProjectView"
        next:
          type:
          - string
          - "null"
      required:
      - items
    ListingToken:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Token"
        next:
          type:
          - string
          - "null"
      required:
      - items
    ListingWebhookView:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/WebhookView"
        next:
          type:
          - string
          - "null"
      required:
      - items
    Masked:
      type: object
      properties:
        line:
          type: integer
          format: int32
        kinds:
          type: array
          items:
            type: string
      required:
      - line
      - kinds
    MatchHit:
      type: object
      properties:
        project:
          type: string
        number:
          type: integer
          format: int32
        ref:
          type:
          - string
          - "null"
        title:
          type: string
        status:
          $ref: "#/components/schemas/StatusView"
        workarounds:
          type: array
          items:
            $ref: "#/components/schemas/WorkaroundEntry"
        score:
          type: number
          format: double
        likely:
          type: boolean
        reasons:
          type: array
          items:
            type: string
        differences:
          type: array
          items:
            type: string
      required:
      - project
      - number
      - title
      - status
      - workarounds
      - score
      - likely
      - reasons
      - differences
    MatchInput:
      type: object
      properties:
        title:
          type:
          - string
          - "null"
        body:
          type:
          - string
          - "null"
        project:
          type:
          - string
          - "null"
        before:
          type:
          - string
          - "null"
        limit:
          type:
          - integer
          - "null"
          format: int32
    MatchPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/MatchHit"
        next:
          type:
          - string
          - "null"
        behind:
          type: boolean
        notice:
          type:
          - string
          - "null"
      required:
      - items
      - behind
    NewIssue:
      type: object
      properties:
        title:
          type: string
        body:
          type:
          - string
          - "null"
        labels:
          type:
          - array
          - "null"
          items:
            type: string
      required:
      - title
    NewProject:
      type: object
      properties:
        key:
          type: string
        visibility:
          type:
          - string
          - "null"
      required:
      - key
    NewToken:
      type: object
      properties:
        name:
          type: string
        grants:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/GrantInput"
        admin:
          type:
          - boolean
          - "null"
        expiresAt:
          type:
          - string
          - "null"
      required:
      - name
    NewWebhook:
      type: object
      properties:
        url:
          type: string
        project:
          type:
          - string
          - "null"
        types:
          type:
          - array
          - "null"
          items:
            type: string
        query:
          type:
          - string
          - "null"
        after:
          type:
          - string
          - "null"
      required:
      - url
    ObjectNode:
      type: object
      description: See the schema for the event's type
    ObservationEntry:
      type: object
      properties:
        outcome:
          type: string
          enum:
          - fails
          - works
        configuration:
          $ref: "#/components/schemas/Configuration"
        symptom:
          type:
          - string
          - "null"
        occurrences:
          type: integer
          format: int64
        evidence:
          type: array
          items:
            $ref: "#/components/schemas/Evidence"
      required:
      - outcome
      - configuration
      - occurrences
      - evidence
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
          type:
          - string
          - "null"
        days:
          type: object
          additionalProperties:
            type: integer
            format: int64
      required:
      - total
      - first
      - last
      - days
    Platform:
      type: object
      properties:
        name:
          type: string
        kind:
          type: string
          enum:
          - arch
          - cpu
          - gpu
          - fabric
          - os
          - system
          - machine
      required:
      - name
      - kind
    PlatformEntry:
      type: object
      properties:
        name:
          type: string
        kind:
          type: string
          enum:
          - arch
          - cpu
          - gpu
          - fabric
          - os
          - system
          - machine
        outcome:
          type: string
          enum:
          - fails
          - works
          - mixed
          - likely-fails
          - likely-works
          - unknown
        evidence:
          type: array
          items:
            $ref: "#/components/schemas/Evidence"
      required:
      - name
      - kind
      - outcome
      - evidence
    ProjectChange:
      type: object
      properties:
        visibility:
          type: string
      required:
      - visibility
    ProjectView:
      type: object
      properties:
        key:
          type: string
        visibility:
          type: string
          enum:
          - private
          - public
        createdAt:
          $ref: "#/components/schemas/Instant"
      required:
      - key
      - visibility
      - createdAt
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
      required:
      - id
      - text
      - fact
      - position
    QuestionView:
      type: object
      properties:
        text:
          type: string
        evidence:
          type: array
          items:
            $ref: "#/components/schemas/Evidence"
      required:
      - text
      - evidence
    Redaction:
      type: object
      properties:
        events:
          type: integer
          format: int32
        position:
          type: integer
          format: int64
      required:
      - events
      - position
    ReferenceView:
      type: object
      properties:
        relation:
          type: string
          enum:
          - mentions
          - duplicate-of
        project:
          type:
          - string
          - "null"
        ref:
          type: string
        url:
          type:
          - string
          - "null"
        evidence:
          type: array
          items:
            $ref: "#/components/schemas/Evidence"
      required:
      - relation
      - ref
      - evidence
    Rejected:
      type: object
      properties:
        line:
          type: integer
          format: int32
        reason:
          type: string
      required:
      - line
      - reason
    Remedy:
      type: object
      properties:
        id:
          type: string
        text:
          type: string
        state:
          type: string
          enum:
          - untested
          - works
          - fails
          - disputed
      required:
      - id
      - text
      - state
    Retraction:
      type: object
      properties:
        fact:
          type: integer
          format: int64
        component:
          anyOf:
          - $ref: "#/components/schemas/ComponentInput"
          - type: "null"
        platform:
          type:
          - string
          - "null"
        reason:
          type:
          - string
          - "null"
      required:
      - fact
    SearchHit:
      type: object
      properties:
        project:
          type: string
        number:
          type: integer
          format: int32
        ref:
          type:
          - string
          - "null"
        title:
          type: string
        status:
          $ref: "#/components/schemas/StatusView"
        workarounds:
          type: array
          items:
            $ref: "#/components/schemas/Remedy"
        labels:
          type: array
          items:
            type: string
        author:
          type: string
        createdAt:
          $ref: "#/components/schemas/Instant"
        updatedAt:
          $ref: "#/components/schemas/Instant"
        commentCount:
          type: integer
          format: int32
        highlight:
          $ref: "#/components/schemas/Highlight"
      required:
      - project
      - number
      - title
      - status
      - workarounds
      - labels
      - author
      - createdAt
      - updatedAt
      - commentCount
      - highlight
    SearchPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/SearchHit"
        next:
          type:
          - string
          - "null"
        total:
          type: integer
          format: int32
        facets:
          type: object
          additionalProperties:
            type: array
            items:
              $ref: "#/components/schemas/Count"
        behind:
          type: boolean
      required:
      - items
      - total
      - facets
      - behind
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
      required:
      - position
      - searchable
      - settled
      - lag
    Signature:
      type: object
      properties:
        kind:
          type: string
          enum:
          - assertion
          - crash
          - exception
          - panic
          - error
          - hang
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
      required:
      - kind
      - message
      - frames
      - codes
      - fingerprint
      - distinctive
    SignatureView:
      type: object
      properties:
        kind:
          type: string
          enum:
          - assertion
          - crash
          - exception
          - panic
          - error
          - hang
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
      required:
      - kind
      - message
      - frames
      - codes
      - fingerprint
      - distinctive
      - evidence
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
      required:
      - post
      - start
      - end
      - inTitle
    Stated:
      type: object
      properties:
        fact:
          type: integer
          format: int64
        position:
          type: integer
          format: int64
      required:
      - fact
      - position
    StatusInput:
      type: object
      properties:
        state:
          type: string
        reason:
          type:
          - string
          - "null"
        reopenWhen:
          type:
          - string
          - "null"
        covers:
          anyOf:
          - $ref: "#/components/schemas/ConfigurationInput"
          - type: "null"
        changed:
          type:
          - string
          - "null"
      required:
      - state
    StatusView:
      type: object
      properties:
        state:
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
        reason:
          anyOf:
          - type: string
            enum:
            - unsupported-config
            - wont-fix
            - cannot-reproduce
            - upstream
            - user-error
            - stale
          - type: "null"
        reopenWhen:
          type:
          - string
          - "null"
        covers:
          anyOf:
          - $ref: "#/components/schemas/Configuration"
          - type: "null"
        basis:
          type: string
          enum:
          - declared
          - read
        evidence:
          type: array
          items:
            $ref: "#/components/schemas/Evidence"
      required:
      - state
      - basis
      - evidence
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
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
        revokedAt:
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
      required:
      - id
      - name
      - admin
      - grants
      - createdAt
    TrialEntry:
      type: object
      properties:
        author:
          type: string
        outcome:
          type: string
          enum:
          - works
          - fails
          - challenged
        configuration:
          $ref: "#/components/schemas/Configuration"
        note:
          type:
          - string
          - "null"
        evidence:
          $ref: "#/components/schemas/Evidence"
      required:
      - author
      - outcome
      - configuration
      - evidence
    TrialInput:
      type: object
      properties:
        outcome:
          type: string
        components:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/ComponentInput"
        platforms:
          type:
          - array
          - "null"
          items:
            type: string
        settings: {}
        note:
          type:
          - string
          - "null"
      required:
      - outcome
    VersionEntry:
      type: object
      properties:
        component:
          type: string
        version:
          type:
          - string
          - "null"
        outcome:
          type: string
          enum:
          - fails
          - works
          - mixed
          - likely-fails
          - likely-works
          - unknown
        evidence:
          type: array
          items:
            $ref: "#/components/schemas/Evidence"
      required:
      - component
      - outcome
      - evidence
    WebhookChange:
      type: object
      properties:
        url:
          type:
          - string
          - "null"
        active:
          type:
          - boolean
          - "null"
        after:
          type:
          - string
          - "null"
    WebhookView:
      type: object
      properties:
        id:
          type: string
        secret:
          type:
          - string
          - "null"
        owner:
          type: string
        url:
          type: string
        project:
          type:
          - string
          - "null"
        types:
          type: array
          items:
            type: string
        query:
          type:
          - string
          - "null"
        createdAt:
          $ref: "#/components/schemas/Instant"
        state:
          type: string
          enum:
          - active
          - paused
          - gone
          - unreachable
          - revoked
        position:
          type: integer
          format: int64
        failures:
          type: integer
          format: int32
        retryAt:
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
      required:
      - id
      - owner
      - url
      - types
      - createdAt
      - state
      - position
      - failures
    Widening:
      type: object
      properties:
        evenIfPrivate:
          type: boolean
        withText:
          type: boolean
      required:
      - evenIfPrivate
      - withText
    WideningInput:
      type: object
      properties:
        evenIfPrivate:
          type:
          - boolean
          - "null"
        withText:
          type:
          - boolean
          - "null"
    WorkaroundEntry:
      type: object
      properties:
        id:
          type: string
        text:
          type: string
        state:
          type: string
          enum:
          - untested
          - works
          - fails
          - disputed
        trials:
          type: array
          items:
            $ref: "#/components/schemas/TrialEntry"
        evidence:
          type: array
          items:
            $ref: "#/components/schemas/Evidence"
      required:
      - id
      - text
      - state
      - trials
      - evidence
    WorkaroundInput:
      type: object
      properties:
        text:
          type: string
      required:
      - text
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
  /api/v1/check:
    post:
      summary: "List the known issues that hit a stack, each with a verdict, evidence\
        \ and workarounds"
      operationId: check
      tags:
      - Search
      parameters:
      - name: after
        in: query
        schema:
          type: string
      - name: limit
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
          application/json:
            schema:
              $ref: "#/components/schemas/CheckInput"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CheckPage"
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/erasures:
    post:
      summary: "Erase a person's name from all issues and their history, for good\
        \ (administrator)"
      operationId: erasePerson
      tags:
      - Erasure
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
                $ref: "#/components/schemas/ErasedPerson"
        default:
          $ref: "#/components/responses/Problem"
      parameters:
      - in: header
        name: Idempotency-Key
        description: "A retry with the same key is answered as the first request was,\
          \ and stores nothing"
        schema:
          type: string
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
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListingCloudEvent"
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/events/stream:
    get:
      summary: "Follow the log as server-sent events, from now, from after or from\
        \ Last-Event-ID"
      operationId: streamEvents
      tags:
      - Events
      parameters:
      - name: after
        in: query
        schema:
          type: string
      - name: project
        in: query
        schema:
          type: string
      - name: q
        in: query
        schema:
          type: string
      - name: type
        in: query
        schema:
          type: array
          items:
            type: string
      - name: Last-Event-ID
        in: header
        schema:
          type: string
      responses:
        "200":
          description: A CloudEvent in each message
          content:
            text/event-stream: {}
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
              type: string
              format: binary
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
  /api/v1/match:
    post:
      summary: "Find the issues that resemble a report or a log, in every readable\
        \ project"
      operationId: match
      tags:
      - Match
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MatchInput"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MatchPage"
        default:
          $ref: "#/components/responses/Problem"
      parameters:
      - in: header
        name: Idempotency-Key
        description: "A retry with the same key is answered as the first request was,\
          \ and stores nothing"
        schema:
          type: string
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
              $ref: "#/components/schemas/NewProject"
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
              $ref: "#/components/schemas/ProjectChange"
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
  /api/v1/projects/{key}/failures:
    post:
      summary: "Report a failed run: count it on the known issue, or open a new one\
        \ (reporter)"
      operationId: reportFailure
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
              $ref: "#/components/schemas/FailureReport"
        required: true
      responses:
        "200":
          description: Attached
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/FiledFailure"
        "201":
          description: Opened
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/FiledFailure"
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
              $ref: "#/components/schemas/NewIssue"
        required: true
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/IssueView"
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
              $ref: "#/components/schemas/IssueChange"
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
              $ref: "#/components/schemas/CommentInput"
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
              $ref: "#/components/schemas/CommentInput"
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
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/projects/{key}/issues/{number}/duplicates:
    get:
      summary: "Find the issues that resemble this one, less those dismissed as unrelated"
      operationId: duplicates
      tags:
      - Match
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
      - name: limit
        in: query
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MatchPage"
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
              $ref: "#/components/schemas/EnvironmentReport"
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
              $ref: "#/components/schemas/FixInput"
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
              $ref: "#/components/schemas/LinkInput"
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
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/projects/{key}/issues/{number}/redactions:
    post:
      summary: "Erase a text or a whole post from the issue and its history, for good\
        \ (maintainer)"
      operationId: redact
      tags:
      - Erasure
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
                $ref: "#/components/schemas/Redaction"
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
              $ref: "#/components/schemas/Retraction"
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
              $ref: "#/components/schemas/StatusInput"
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
              $ref: "#/components/schemas/WorkaroundInput"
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
              $ref: "#/components/schemas/TrialInput"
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
  /api/v1/projects/{key}/kafka:
    put:
      summary: "Publish this project to Kafka even if it is private, or with its text\
        \ (administrator)"
      operationId: setWidening
      tags:
      - Events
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
              $ref: "#/components/schemas/WideningInput"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Widening"
        default:
          $ref: "#/components/responses/Problem"
    get:
      summary: See what this project publishes to Kafka beyond the default (maintainer)
      operationId: getWidening
      tags:
      - Events
      parameters:
      - name: key
        in: path
        required: true
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Widening"
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/search:
    get:
      summary: "Search every readable project, as in q=hang affects:ucx@>=1.16 workaround:works"
      operationId: search
      tags:
      - Search
      parameters:
      - name: after
        in: query
        schema:
          type: string
      - name: limit
        in: query
        schema:
          type: string
      - name: q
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
                $ref: "#/components/schemas/SearchPage"
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/status:
    get:
      summary: "The log's position, and whether background work has caught up"
      operationId: getStatus
      tags:
      - Service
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
              $ref: "#/components/schemas/NewToken"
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
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/webhooks:
    get:
      summary: "List this token's webhooks, or for an administrator all"
      operationId: listWebhooks
      tags:
      - Webhooks
      parameters:
      - name: after
        in: query
        schema:
          type: string
      - name: limit
        in: query
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListingWebhookView"
        default:
          $ref: "#/components/responses/Problem"
    post:
      summary: "Have events posted to a URL, with this token's rights; the secret\
        \ is shown once"
      operationId: createWebhook
      tags:
      - Webhooks
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewWebhook"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookView"
        default:
          $ref: "#/components/responses/Problem"
      parameters:
      - in: header
        name: Idempotency-Key
        description: "A retry with the same key is answered as the first request was,\
          \ and stores nothing"
        schema:
          type: string
  /api/v1/webhooks/{id}:
    get:
      summary: "Get a webhook (owner, administrator)"
      operationId: getWebhook
      tags:
      - Webhooks
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookView"
        default:
          $ref: "#/components/responses/Problem"
    delete:
      summary: "Delete a webhook and its delivery log (owner, administrator)"
      operationId: deleteWebhook
      tags:
      - Webhooks
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Problem"
    patch:
      summary: "Pause, resume, move or rewind a webhook (owner, administrator)"
      operationId: changeWebhook
      tags:
      - Webhooks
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
              $ref: "#/components/schemas/WebhookChange"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookView"
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/webhooks/{id}/deliveries:
    get:
      summary: "List a webhook's attempts, newest first (owner, administrator)"
      operationId: listDeliveries
      tags:
      - Webhooks
      parameters:
      - name: id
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
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListingDelivery"
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/webhooks/{id}/deliveries/{delivery}/redeliveries:
    post:
      summary: "Send a delivery's event once more (owner, administrator)"
      operationId: redeliver
      tags:
      - Webhooks
      parameters:
      - name: delivery
        in: path
        required: true
        schema:
          type: integer
          format: int64
      - name: id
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
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Delivery"
        default:
          $ref: "#/components/responses/Problem"
servers:
- url: /
security:
- token: []
- {}
info:
  title: Precedent
  version: "1"
  description: "Has anyone seen this failure, does it hit my stack, and what gets\
    \ around it?"
